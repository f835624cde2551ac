"""A small forum that a test can change between crawls, with the user who crawls it."""

import sqlite3
from contextlib import closing
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from itertools import count
from random import Random

from forumspider_gui.api import read_table
from forumspider_gui.crawl.run import prepare, run
from forumspider_gui.store.facts import Sweep

POSTS_A_PAGE, ROWS_A_PAGE = 4, 3
NAMES = ["alice", "bruno", "chen", "dora", "emil"]
WORDS = (  # noqa: SIM905
    "river stone maple window lantern orchard copper meadow harbour pencil violet thunder basket "
    "ladder saddle pepper marble candle forest bridge anchor button carpet engine feather garden"
).split()


@dataclass(eq=False)
class Post:
    id: int
    author: str
    date: datetime
    text: str


@dataclass(eq=False)
class Thread:
    id: int
    title: str
    posts: list

    @property
    def path(self):
        return f"/thread/{self.id}-{self.title.lower().replace(' ', '-')}"


@dataclass(eq=False)
class Board:
    id: int
    title: str
    threads: list
    boards: list = field(default_factory=list)

    @property
    def path(self):
        return f"/board/{self.id}"


def frame(title, main, trail=(), head=""):
    crumbs = " &raquo; ".join(f'<a href="{path}">{text}</a>' for path, text in trail)
    return f"""<!doctype html><html><head><title>{title} - Hobby Forum</title>{head}</head><body>
        <header><nav><a href="/">Home</a> <a href="/members">Members</a>
        <a href="/account?action=logout&amp;k3y=9f8e7d6c5b4a">Log out</a></nav></header>
        <div class="breadcrumbs">{crumbs}</div><main><h1>{title}</h1>{main}</main>
        <footer>Copyright Hobby Forum</footer></body></html>"""


def table(heading, rows):
    cells = "".join(
        f"""<tr class="row"><td><a class="title" href="{path}">{title}</a></td>
            <td class="replies">{number}</td><td class="last">2024-03-{14 + n} 10:00</td></tr>"""
        for n, (path, title, number) in enumerate(rows)
    )
    head = f"<tr><th>{heading}</th><th>Replies</th><th>Last post</th></tr>"
    return f'<table class="list"><thead>{head}</thead><tbody>{cells}</tbody></table>' * bool(rows)


def chunks(items, size):
    return [items[start : start + size] for start in range(0, len(items), size)] or [[]]


class LivingForum:
    """Pages are made from the boards at each crawl. Those in `instead` take their place."""

    def __init__(self, server, path):
        self.server, self.path = server, path
        self.ids = "site"  # or "place", "floor", None
        self.date_format = "%Y-%m-%d %H:%M"  # None for relative dates
        self.now = datetime(2024, 4, 1)
        self.repeats_opening = False
        self.head = self.suffix = ""
        self.instead = {}
        self._numbers, self._random = count(1), Random(1)
        self.lenses = Board(3, "Lenses", [self.thread(2), self.thread(3)])
        self.long, self.single = self.thread(14), self.thread(1)
        threads = [self.long, self.single, *(self.thread(n) for n in (2, 3, 6, 2, 3, 2))]
        self.cameras = Board(1, "Cameras", threads, [self.lenses])
        self.cooking = Board(2, "Cooking", [self.thread(n) for n in (3, 5, 2)])
        self.top = [self.cameras, self.cooking]

    def words(self, number):
        return " ".join(self._random.sample(WORDS, number)).capitalize()

    def post(self, text=None, author=None):
        n = next(self._numbers)
        date = datetime(2024, 3, 1, 8) + timedelta(minutes=37 * n)
        return Post(1000 + n * n, author or NAMES[n % 5], date, text or self.words(9) + ".")

    def thread(self, size):
        return Thread(100 + next(self._numbers), self.words(3), [self.post() for _ in range(size)])

    @property
    def boards(self):
        return [board for top in self.top for board in (top, *top.boards)]

    def publish(self):
        pages = {"/": frame("Hobby Forum", self._board_table(self.top), head=self.head)}
        for top in self.top:
            for board in (top, *top.boards):
                trail = [("/", "Hobby Forum"), *[(top.path, top.title)] * (board is not top)]
                pages |= self._board_pages(board, trail)
                for thread in board.threads:
                    pages |= self._thread_pages(thread, [*trail, (board.path, board.title)])
        self.server.pages = pages | self.instead
        return pages

    def _board_table(self, boards):
        return table("Forum", [(board.path, board.title, len(board.threads)) for board in boards])

    def _board_pages(self, board, trail):
        rows = [(t.path + self.suffix, t.title, len(t.posts) - 1) for t in board.threads]
        mains = [table("Topic", part) for part in chunks(rows, ROWS_A_PAGE)]
        mains[0] = self._board_table(board.boards) + mains[0]
        return self._paged(board, mains, trail)

    def _thread_pages(self, thread, trail):
        mains = []
        for number, posts in enumerate(chunks(thread.posts, POSTS_A_PAGE)):
            shown = thread.posts[: number > 0 and self.repeats_opening] + posts
            mains.append("".join(self._post(thread, p, n) for n, p in enumerate(shown, start=1)))
        pages = self._paged(thread, mains, trail)
        return pages | {thread.path + self.suffix: pages[thread.path]}

    def _post(self, thread, post, place):
        number = {"site": post.id, "place": place, "floor": thread.posts.index(post) + 1}
        name = f' id="post-{number[self.ids]}"' if self.ids else ""
        ago = f"{(self.now - post.date).days} days ago"
        date = post.date.strftime(self.date_format) if self.date_format else ago
        return f"""<div class="post"{name}><div class="meta">
            <a class="author" href="/member/{post.author}">{post.author}</a>
            <span class="date">{date}</span>
            <a href="{thread.path}?post={post.id}">Link</a> <a href="/print/{thread.id}">Print</a>
            </div><div class="post-body">{post.text}</div></div>"""

    def _paged(self, item, mains, trail):
        paths = [item.path, *(f"{item.path}?page={n}" for n in range(2, len(mains) + 1))]
        pages = {}
        for here, main in enumerate(mains):
            pager = " ".join(
                f'<span class="current">{n + 1}</span>'
                if n == here
                else f'<a href="{path}">{n + 1}</a>'
                for n, path in enumerate(paths)
                if abs(n - here) <= 2 or n in (0, len(paths) - 1)
            )
            pager = f'<div class="pagination">{pager}</div>' * (len(paths) > 1)
            pages[paths[here]] = frame(item.title, main + pager, trail, self.head)
        return pages

    def crawl(self, *seeds, keywords=None, workers=1, **options):
        """Begin or continue. The server's log then holds this run alone."""
        self.publish()
        self.server.log.clear()
        seeds = seeds or ["/"] * (not self.path.exists())
        addresses = " ".join(self.server.origin + seed for seed in seeds)
        prepare(self.path, addresses, keywords=keywords, delay=0, workers=workers)
        return run(self.path, **options)

    def recrawl(self, **options):
        return self.crawl(revisit=Sweep.FULL, **options)

    @property
    def fetched(self):
        return [path for path in self.server.log if path != "/robots.txt"]

    def rows(self, name="posts"):
        return list(read_table(self.path, name))

    def query(self, sql):
        with closing(sqlite3.connect(self.path)) as db:
            return db.execute(sql).fetchall()

    def held(self):
        """Each thread as its board, its title and its posts in order."""
        threads = {}
        for post in self.rows():
            key = post["thread_id"], post["board"], post["thread_title"]
            threads.setdefault(key, []).append((post["author"], post["text"]))
        return sorted((board, title, posts) for (_, board, title), posts in threads.items())

    def truth(self, *only):
        """The same for the forum as it is now, or for some of its boards and threads."""
        return sorted(
            (board.title, thread.title, [(post.author, post.text) for post in thread.posts])
            for board in self.boards
            for thread in board.threads
            if not only or board in only or thread in only
        )
