"""Crawl a large generated forum, then measure the window, the exports and recrawls on its file.

    python benchmarks/large_crawl.py 100000 [--keep FILE] [--only crawl window exports recrawls]

Each step is a process of its own, as is the forum. CPU time and peak resident memory are given,
since the time on the clock says little on a shared machine. It needs Linux or macOS.
"""

import argparse
import multiprocessing
import os
import resource
import subprocess
import sys
import tempfile
import time
from collections import namedtuple
from contextlib import contextmanager
from itertools import pairwise
from pathlib import Path
from urllib.parse import urlsplit

import large_forum

STEPS = "crawl", "window", "exports", "recrawls"
FORMATS = "jsonl", "csv", "xlsx", "html"
STAGES = 10
LATE_REPLIES = 30
SPAWN = multiprocessing.get_context("spawn")

Mark = namedtuple("Mark", "pages cpu peak wal yardstick yardsticks")


def megabytes(usage):
    return usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e6 / 1024)


@contextmanager
def served(posts, port=0, late_replies=0):
    pipe, far_end = SPAWN.Pipe()
    server = SPAWN.Process(target=large_forum.serve, args=(far_end, port, posts, late_replies))
    server.start()
    try:
        yield f"http://127.0.0.1:{pipe.recv()}/"
    finally:
        server.terminate()
        server.join()


def yardstick():
    """The CPU time of some fixed work. It varies with what else runs on the same core."""
    began = time.thread_time()
    sorted({str(number): number for number in range(3000)})
    return time.thread_time() - began


def engine(path, seed, pages):
    from forumspider_gui.crawl.run import prepare, run

    wal, marks, sticks = Path(f"{path}-wal"), [], []

    def mark(fetched):
        peak, size = megabytes(resource.getrusage(resource.RUSAGE_SELF)), wal.stat().st_size / 1e6
        marks.append(Mark(fetched, time.process_time(), peak, size, sum(sticks), len(sticks)))
        for before, now in pairwise(marks[-2:]):
            each = (now.cpu - before.cpu) / (now.pages - before.pages)
            stick = (now.yardstick - before.yardstick) / (now.yardsticks - before.yardsticks)
            print(
                f"  to page {now.pages:,}: {each * 1000:.1f} ms of CPU a page, or"
                f" {each / stick:.1f} yardsticks; peak {now.peak:.0f} MB, WAL {now.wal:.0f} MB",
                flush=True,
            )

    def report(progress):
        sticks.append(yardstick())
        if progress.fetched >= len(marks) * (pages // STAGES) and len(marks) <= STAGES:
            mark(progress.fetched)

    prepare(path, seed, delay=0)
    print(run(path, report=report).message)
    usage = resource.getrusage(resource.RUSAGE_SELF)
    cpu = time.process_time()
    print(f"in all {cpu:.0f} CPU-s, {cpu / pages * 1000:.1f} ms a page; {megabytes(usage):.0f} MB")


def crawl(path, posts):
    forum = large_forum.Forum(posts)
    pages = sum(-(-thread.size // large_forum.POSTS_A_PAGE) for thread in forum.threads)
    pages += sum(-(-len(threads) // large_forum.ROWS_A_PAGE) for threads in forum.boards)
    print(f"{posts:,} posts in {len(forum.threads):,} threads, on {pages:,} pages", flush=True)
    with served(posts) as seed:
        process = SPAWN.Process(target=engine, args=(path, seed, pages))
        process.start()
        process.join()
    check_count(path, posts)
    print(f"the file has {path.stat().st_size / 1e6:,.0f} MB")


def summary_of(path):
    from forumspider_gui.store.reader import Reader

    with Reader(path) as reader:
        return reader.summary()


def check_count(path, posts):
    if (held := summary_of(path).posts) != posts:
        sys.exit(f"The crawl holds {held:,} posts, but the forum has {posts:,}.")


def command(name, *arguments):
    began = time.perf_counter()
    call = [sys.executable, "-m", "forumspider_gui", *map(str, arguments)]
    with subprocess.Popen(call, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE) as process:
        said = process.stderr.read().decode().strip().rpartition("\n")[2]
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"{name} failed: {said}")
    taken, cpu = time.perf_counter() - began, usage.ru_utime + usage.ru_stime
    print(f"{name}: {taken:.2f} s (CPU {cpu:.2f}), {megabytes(usage):.0f} MB. {said}", flush=True)


def exports(path, formats):
    for name in formats:
        with tempfile.TemporaryDirectory() as folder:
            output = Path(folder, "site" if name == "html" else f"posts.{name}")
            command(name, "export", path, "posts", "--format", name, "--output", output)


def recrawls(path, posts):
    """Each time that this is run on a file, the forum has some more replies."""
    for name in ("--help", "--help again"):
        command(name, "--help")
    summary = summary_of(path)
    port, late = urlsplit(summary.settings.seeds[0]).port, summary.posts - posts + LATE_REPLIES
    with served(posts, port, late):
        command(f"a recrawl after {LATE_REPLIES} replies", "recrawl", path)
        check_count(path, posts + late)
        command("a recrawl after none", "recrawl", path)
        command("a recrawl of what is due", "recrawl", path, "--due")
        command("and of what is due after that", "recrawl", path, "--due")


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("posts", type=int)
    parser.add_argument("--keep", type=Path, help="the crawl file, which is made if it is missing")
    parser.add_argument("--only", nargs="+", choices=STEPS, default=STEPS)
    parser.add_argument("--formats", nargs="+", choices=FORMATS, default=FORMATS)
    given = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        os.environ |= {"FORUMSPIDER_HOME": folder, "OPENBLAS_NUM_THREADS": "1"}
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # an installed program is compiled once
        path = given.keep or Path(folder, "Large.fspider")
        if not path.exists():
            crawl(path, given.posts)
        if "window" in given.only:
            window = Path(__file__).with_name("large_window.py")
            subprocess.run([sys.executable, window, path], check=True)
        if "exports" in given.only:
            exports(path, given.formats)
        if "recrawls" in given.only:
            recrawls(path, given.posts)


if __name__ == "__main__":
    main()
