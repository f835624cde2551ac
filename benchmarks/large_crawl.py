"""Time the opening, scrolling and searching of a large forum crawl, which is generated.

    python benchmarks/large_crawl.py 200000 [--keep FILE]

Half of the threads are in Chinese. Characters and words follow Zipf's law, so that the commonest
stand in most posts. The posts are stored a page to a transaction, as a crawl stores them.
"""

import argparse
import os
import random
import sqlite3
import tempfile
import time
from collections.abc import Callable
from contextlib import closing
from datetime import datetime, timedelta
from itertools import accumulate, product
from pathlib import Path

from PySide6.QtCore import QEventLoop, QTimer
from PySide6.QtWidgets import QApplication

from forumspider_gui.store.file import connect
from forumspider_gui.store.search.index import update_index
from forumspider_gui.ui.kit import theme
from forumspider_gui.ui.library import Library
from forumspider_gui.ui.results.threads import ThreadsTab
from forumspider_gui.ui.window import Window

POSTS_A_PAGE, PAGES_A_THREAD, BOARDS, YEARS = 10, 2, 30, 10
CHARACTERS = [*"的我们是了不考研", *map(chr, range(0x5000, 0x5000 + 3000))]
ENDINGS = "n", "ll", "st", "ther", "ck", "rd", "mp", "ve"
WORDS = ["the", "and", "comet", *map("".join, product("bcdfghklmnprstw", "aeiou", ENDINGS))]
SEARCHES = ("的", "我们", "考研", "的 我 是", "the", '"the comet"', "nothing")


def generate(path: Path, posts: int) -> None:
    chance = random.Random(1)
    odds = list(accumulate(1 / rank for rank in range(1, len(CHARACTERS) + 1)))

    def text(thread: int, size: int) -> str:
        stock, gap, count = (CHARACTERS, "", size) if thread % 2 else (WORDS, " ", size // 2)
        return gap.join(chance.choices(stock, cum_weights=odds[: len(stock)], k=count))

    pages, indexing = posts // POSTS_A_PAGE, 0.0
    with closing(connect(path, create=True)) as db:
        db.execute("PRAGMA foreign_keys = OFF")  # there are no stored pages
        for board in range(BOARDS):
            insert(db, "boards", is_index=0, title=f"Board {board}", url="")
        for page in range(pages):
            thread, number = divmod(page, PAGES_A_THREAD)
            db.execute("BEGIN")
            if not number:
                title, held = text(thread, 14), POSTS_A_PAGE * PAGES_A_THREAD
                where = {"id": thread + 1, "board_id": chance.randint(1, BOARDS), "url": ""}
                insert(db, "threads", **where, title=title, kept=1, posts_held=held)
            for place in range(POSTS_A_PAGE):
                date = datetime(2015, 1, 1) + timedelta(days=365 * YEARS * (page / pages) ** 0.7)
                insert(
                    db,
                    "posts",
                    thread_id=thread + 1,
                    page_id=page,
                    page_number=number + 1,
                    place=place,
                    date=date.isoformat(),
                    date_is_exact=1,
                    **dict.fromkeys(("fingerprint", "date_text", "signature"), ""),
                    url=f"https://forum.example/thread-{thread}-{number}.html#post{place}",
                    author=f"member{int((posts / 20) ** chance.random())}",
                    text=text(thread, chance.randint(10, 190)),
                    quotes="[]",
                )
            began = time.process_time()
            update_index(db)
            db.execute("COMMIT")
            indexing += time.process_time() - began
        [(index,)] = db.execute("SELECT total(length(block)) FROM post_words_data")
    print(f"{posts:,} posts: {path.stat().st_size / 1e6:.0f} MB, the index {index / 1e6:.0f} MB")
    print(f"indexing and committing a page: {indexing / pages * 1000:.2f} ms of CPU")


def insert(db: sqlite3.Connection, table: str, **values: object) -> None:
    marks = ", ".join("?" * len(values))
    db.execute(f"INSERT INTO {table} ({', '.join(values)}) VALUES ({marks})", [*values.values()])


def milliseconds(act: Callable[[], object], *stages: Callable[[], object]) -> str:
    """From an act until each stage in turn is reached. CPU time tells more on a busy machine."""
    began, worked, times = time.perf_counter(), time.process_time(), []
    act()
    for is_reached in stages:
        while not is_reached():
            loop = QEventLoop()
            QTimer.singleShot(2, loop.quit)
            loop.exec()
        taken, cpu = time.perf_counter() - began, time.process_time() - worked
        times.append(f"{taken * 1000:.0f} ms (CPU {cpu * 1000:.0f})")
    return ", ".join(times)


def measure(path: Path, home: Path) -> None:
    os.environ["FORUMSPIDER_HOME"] = str(home)
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    theme.follow_system(QApplication([]))
    window = Window(Library(home))
    window.resize(1280, 720)
    window.show()

    def tab() -> ThreadsTab:
        assert window.page and isinstance(window.page.tabs.current, ThreadsTab)
        return window.page.tabs.current

    def is_idle() -> bool:
        return not (tab().listing.inquiry.busy or tab().plots.inquiry.busy)

    def has_rows() -> bool:
        return tab().listing.count.text() != "Looking…"

    print("opening:", milliseconds(lambda: window.open_file(path), is_idle))
    print("jumps of the thread list:", jumps(tab()))
    for words in SEARCHES:
        taken = milliseconds(lambda typed=words: tab().search.setText(typed), has_rows, is_idle)
        print(f"{words}: first hits and all, {taken}; {tab().listing.count.text()}")
    milliseconds(lambda: tab().search.setText(SEARCHES[0]), is_idle)
    print("jumps of the hits:", jumps(tab()))
    print("plots of those:", milliseconds(tab().filters.plots.click, is_idle))
    tab().filters.plots.click()
    author = milliseconds(lambda: tab().filters.author.choose("member7"), has_rows, is_idle)
    print("those of one author: first hits and all,", author)
    window.close()


def jumps(tab: ThreadsTab) -> str:
    """Each is to rows that have not been read, and includes the painting."""
    view, times = tab.listing.current, []
    for step in range(1, 21):
        began = time.perf_counter()
        view.verticalScrollBar().setValue(view.rows.rowCount() * step // 20)
        view.viewport().repaint()
        times.append((time.perf_counter() - began) * 1000)
    return f"median {sorted(times)[10]:.0f} ms, worst {max(times):.0f} ms"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("posts", type=int)
    parser.add_argument("--keep", type=Path, help="the crawl file, which is made if it is missing")
    given = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        path = given.keep or Path(folder, "Large.fspider")
        if not path.exists():
            generate(path, given.posts)
        measure(path, Path(folder))


if __name__ == "__main__":
    main()
