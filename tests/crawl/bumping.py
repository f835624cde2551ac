"""A forum whose lists tell the truth: a reply changes its row, and moves its thread to the top."""

import copy
from datetime import timedelta
from itertools import count

from forumspider_gui.crawl.run import prepare
from forumspider_gui.store.facts import Sort, Sweep
from tests.crawl.living import Board, LivingForum, chunks

ROWS_A_PAGE = 6


class BumpingForum(LivingForum):
    """The board `cameras` has three pages, and `long` has four."""

    def __init__(self, server, path):
        super().__init__(server, path)
        self.columns = ("replies", "views", "last")
        self.order = lambda thread: thread.posts[-1].date
        self.newest_first = False
        self.pinned = []
        self._views = count(40, 7)
        threads = [self.thread(1) for _ in range(15)]
        for n in (9, 2, 5, 12, 0, 7, 14, 3, 10, 1, 6, 11, 4):
            self.reply(threads[n], 1 + n % 2)
        self.cameras = Board(1, "Cameras", [*threads, self.long])
        self.top = [self.cameras, self.cooking]

    def reply(self, thread, times=1):
        posts = [self.post() for _ in range(times)]
        thread.posts += posts
        return posts[-1]

    def listed(self, board):
        """Its threads, as its pages show them."""
        return sorted(board.threads, key=lambda t: (t in self.pinned, self.order(t)), reverse=True)

    def crawl(self, *seeds, **options):
        """As a forum from the start, which saves the look at the site."""
        if not self.path.exists():
            prepare(self.path, self.server.origin + (seeds or "/")[0], mode=Sort.FORUM)
        return super().crawl(*seeds, **options)

    def check(self, sweep=Sweep.LISTS, **options):
        self.now += timedelta(days=1)
        return self.crawl(revisit=sweep, **options)

    def changes(self):
        return self.query("SELECT kind, old, new FROM changes ORDER BY id")

    def standing(self):
        """Like `held`, without the posts that are marked as deleted."""
        threads = {}
        for post in self.rows():
            if not post["deleted"]:
                key = post["thread_id"], post["board"], post["thread_title"]
                threads.setdefault(key, []).append((post["author"], post["text"]))
        return sorted((board, title, posts) for (_, board, title), posts in threads.items())

    def _board_table(self, boards):
        def posts(board):
            return sorted((p for t in board.threads for p in t.posts), key=lambda post: post.date)

        return self._table("Forum", [(b, len(posts(b)), posts(b)) for b in boards])

    def _board_pages(self, board, trail):
        rows = [(thread, len(thread.posts) - 1, thread.posts) for thread in self.listed(board)]
        mains = [self._table("Topic", part) for part in chunks(rows, ROWS_A_PAGE)]
        mains[0] = (self._board_table(board.boards) if board.boards else "") + mains[0]
        return self._paged(board, mains, trail)

    def _thread_pages(self, thread, trail):
        if self.newest_first:
            thread = copy.copy(thread)
            thread.posts = thread.posts[::-1]
        return super()._thread_pages(thread, trail)

    def _table(self, heading, rows):
        lines = []
        for item, number, posts in rows:
            last = posts[-1]
            member = f'<a href="/member/{last.author}">{last.author}</a>'
            cells = {
                "replies": number,
                "views": next(self._views) if heading == "Topic" else len(item.threads),
                "start": f"{posts[0].date:%Y-%m-%d %H:%M}",
                "last": f"{last.date:%Y-%m-%d %H:%M} {member}",
                "age": f"{(self.now - last.date).days} days ago",
            }
            shown = "".join(f'<td class="{name}">{cells[name]}</td>' for name in self.columns)
            title = f'<a class="title" href="{item.path}">{item.title}</a>'
            lines.append(f'<tr class="row"><td>{title}</td>{shown}</tr>')
        head = "".join(f"<th>{name.title()}</th>" for name in (heading, *self.columns))
        body = "".join(lines)
        return f'<table class="list"><thead><tr>{head}</tr></thead><tbody>{body}</tbody></table>'
