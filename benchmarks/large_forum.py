"""A forum of any size, whose pages are made when they are asked for. large_crawl.py crawls it.

Half of its boards are in Chinese. Characters, words, authors and the lengths of threads follow
power laws: the commonest words stand in most posts, most threads are short, and one has a
hundredth of all posts. Each post brings two useless addresses of its own.
"""

import random
from dataclasses import dataclass
from datetime import datetime, timedelta
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from itertools import accumulate, product
from urllib.parse import parse_qsl, urlsplit

BOARDS, POSTS_A_PAGE, ROWS_A_PAGE = 30, 20, 40
END, AGE = datetime(2025, 1, 1), timedelta(days=3650)
LONGEST_OTHER = 2000  # posts
CHARACTERS = [*"的我们是了不考研", *map(chr, range(0x5000, 0x5000 + 3000))]
ENDINGS = "n", "ll", "st", "ther", "ck", "rd", "mp", "ve"
WORDS = ["the", "and", "comet", *map("".join, product("bcdfghklmnprstw", "aeiou", ENDINGS))]
ODDS = list(accumulate(1 / rank for rank in range(1, len(CHARACTERS) + 1)))
MENU = "".join(
    f'<li><a href="/{name.lower()}.php">{name}</a></li>'
    for name in ("Search", "Members", "Calendar", "FAQ", "Register", "Login")
)


@dataclass
class Thread:
    id: int
    board: int
    size: int
    first: datetime
    step: timedelta
    late: tuple[datetime, ...] = ()  # the replies that have come since the first crawl

    @property
    def posts(self):
        return self.size + len(self.late)

    def date(self, place):
        return self.first + place * self.step if place < self.size else self.late[place - self.size]


class Forum:
    def __init__(self, posts, late_replies=0):
        chance, self.threads, self.members = random.Random(1), [], posts // 20
        left = posts
        while left:
            usual = min(LONGEST_OTHER, int(12 * chance.paretovariate(1.6)) - 11)
            size = min(left, usual if self.threads else max(1, posts // 100))
            first = END - AGE * chance.uniform(0.001, 1)
            step = min(timedelta(hours=7), (END - first) / size)
            board = int(BOARDS * chance.random() ** 2)
            self.threads.append(Thread(len(self.threads), board, size, first, step))
            left -= size
        for reply in range(late_replies):
            thread = chance.choice(self.threads) if reply % 10 else self.threads[0]
            thread.late += (END + timedelta(hours=reply + 1),)
        self.boards = [[] for _ in range(BOARDS)]
        for thread in sorted(self.threads, key=lambda t: t.date(t.posts - 1), reverse=True):
            self.boards[thread.board].append(thread)

    def page(self, address):
        parts = urlsplit(address)
        asked = {name: int(value) for name, value in parse_qsl(parts.query) if value.isdigit()}
        start = asked.get("start", 0)
        if parts.path == "/":
            return self.index()
        if parts.path == "/board.php":
            return self.board(asked["f"], start)
        if parts.path == "/thread.php" and "t" in asked:
            return self.thread(self.threads[asked["t"]], start)
        return None

    def index(self):
        rows = "".join(
            f'<tr><td><a class="forumtitle" href="/board.php?f={board}">{name_of(board)}</a></td>'
            f'<td class="topics">{len(threads)}</td>'
            f'<td class="posts">{sum(thread.posts for thread in threads)}</td>'
            f"<td>{self.last_post(threads[0])}</td></tr>"
            for board, threads in enumerate(self.boards)
            if threads
        )
        return document("The Large Forum", "", table(rows, "Forum", "Topics", "Posts", "Last post"))

    def board(self, board, start):
        threads, here = self.boards[board], f"/board.php?f={board}"
        rows = "".join(
            f'<tr><td><a class="topictitle" href="/thread.php?t={t.id}">{title_of(t)}</a></td>'
            f'<td>{self.author(t, 0)}</td><td class="replies">{t.posts - 1}</td>'
            f'<td class="views">{t.size * 37 + t.id % 90}</td><td>{self.last_post(t)}</td></tr>'
            for t in threads[start : start + ROWS_A_PAGE]
        )
        tools = f'<a href="/posting.php?f={board}">New topic</a> <a href="{here}&sort=a">Sort</a>'
        listing = table(rows, "Topic", "Author", "Replies", "Views", "Last post")
        body = tools + listing + pager(here, start, len(threads), ROWS_A_PAGE)
        return document(name_of(board), f' » <a href="{here}">{name_of(board)}</a>', body)

    def thread(self, thread, start):
        here, chance = f"/thread.php?t={thread.id}", random.Random()
        body = f'<a href="/print.php?t={thread.id}">Print view</a><div class="posts">'
        for place in range(start, min(thread.posts, start + POSTS_A_PAGE)):
            number = post_id(thread, place)
            chance.seed(number)
            body += (
                f'<div class="post" id="p{number}"><div class="author">{self.author(thread, place)}'
                f'</div><span class="date">{thread.date(place):%Y-%m-%d %H:%M}</span> '
                f'<a href="/thread.php?p={number}#p{number}">#{place + 1}</a><div class="content">'
                f"{text(chance, thread.board, chance.randint(10, 190))}</div>"
                f'<a class="button" href="/posting.php?quote={number}">Quote</a></div>'
            )
        body += "</div>" + pager(here, start, thread.posts, POSTS_A_PAGE)
        trail = f' » <a href="/board.php?f={thread.board}">{name_of(thread.board)}</a>'
        return document(title_of(thread), trail, body)

    def author(self, thread, place):
        member = int(self.members ** ((thread.id * 0.754877 + place * 0.618034) % 1))
        return f'<a class="username" href="/member.php?u={member}">member{member}</a>'

    def last_post(self, thread):
        place = thread.posts - 1
        number, date = post_id(thread, place), f"{thread.date(place):%Y-%m-%d %H:%M}"
        return f'{self.author(thread, place)} <a href="/thread.php?p={number}#p{number}">{date}</a>'


def post_id(thread, place):
    return (thread.id + 1) * 100_000 + place


def text(chance, board, size):
    stock, gap, count = (CHARACTERS, "", size) if board % 2 else (WORDS, " ", size // 2)
    return gap.join(chance.choices(stock, cum_weights=ODDS[: len(stock)], k=count))


def title_of(thread):
    return text(random.Random(thread.id), thread.board, 14)


def name_of(board):
    return text(random.Random(f"board {board}"), board, 6)


def table(rows, *heads):
    head = "".join(f"<th>{name}</th>" for name in heads)
    return f"<table><thead><tr>{head}</tr></thead><tbody>{rows}</tbody></table>"


def pager(address, start, count, each):
    here, last = start // each, (count - 1) // each

    def link(page, words):
        return f'<a href="{address}{f"&start={page * each}" if page else ""}">{words}</a>'

    shown = sorted({0, last, *range(max(0, here - 2), min(last, here + 2) + 1)})
    parts = [f"<strong>{n + 1}</strong>" if n == here else link(n, n + 1) for n in shown]
    parts += [link(here + 1, "Next")] * (here < last)
    return f'<div class="pagination">{" ".join(parts)}</div>' if last else ""


def document(title, trail, body):
    return (
        f'<!doctype html><html><head><meta charset="utf-8"><title>{title}</title></head><body>'
        f'<ul class="menu">{MENU}</ul><div class="breadcrumbs"><a href="/">Board index</a>{trail}'
        f'</div><h1>{title}</h1>{body}<div class="footer">All times are UTC</div></body></html>'
    )


def serve(pipe, port, posts, late_replies):
    """For a process of its own. It sends back the port, which is any free one if 0 is given."""
    forum = Forum(posts, late_replies)

    class Handler(BaseHTTPRequestHandler):
        protocol_version, disable_nagle_algorithm, wbufsize = "HTTP/1.1", True, -1

        def do_GET(self):
            body = (forum.page(self.path) or "").encode()
            self.send_response(200 if body else 404)
            self.send_header("Content-Type", "text/html; charset=utf-8")
            self.send_header("Content-Length", str(len(body)))
            self.end_headers()
            self.wfile.write(body)

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", port), Handler) as server:
        pipe.send(server.server_port)
        server.serve_forever()
