"""Crawl and recrawl generated sites whose pages are spoilt at random, and print each fault of ours.

    python benchmarks/spoilt_sites.py [--seconds 60] [--seed 1]

This reaches what fuzzing one parser cannot: an absurd value that is read well, and then breaks the
store or the end of a run.
"""

import argparse
import logging
import re
import sys
import time
import traceback
from dataclasses import replace
from itertools import count
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

sys.path.insert(0, str(Path(__file__).parents[1]))

from forumspider_gui.api import read_table
from forumspider_gui.crawl.run import prepare, run
from forumspider_gui.store.facts import Sort, Sweep
from tests import forums
from tests.crawl.discourse.board import Routes
from tests.crawl.shop.fronts import FRONTS
from tests.crawl.shop.goods import Goods
from tests.server import Server

MOST_PAGES = 40
NUMBERS = (b"0", b"-1", b"0001", b"9999", b"9" * 12, b"9" * 25, b"9" * 400, b"9" * 5000, b"1e999")
WORDS = (b"", rb"\ud800", b"&#xD800;", b"\0", "²".encode(), b"NaN", b"[", b"%", b"null")
TABLES = ("posts", "threads", "products", "changes", "links")


def spoilt(body, random):
    if random.random() < 0.4:
        return body
    pattern, choices = random.choice(
        [(rb"\d+", NUMBERS)] * 3
        + [(rb'(?<=")[^"<>]+(?=")', WORDS + NUMBERS), (rb"(?<=>)[^<>]+", WORDS + NUMBERS)]
        + [(rb"<[^<>]+>", WORDS)]
    )
    share, choice = random.choice((0.03, 0.1, 0.4)), random.choice(choices)
    return re.sub(pattern, lambda found: choice if random.random() < share else found[0], body)


class Faults(logging.Handler):
    def __init__(self):
        super().__init__()
        self.seen, self.trial = set(), 0

    def emit(self, record):
        if record.exc_info:
            self.note("one page", record.exc_info[1])

    def note(self, cost, error):
        last = traceback.extract_tb(error.__traceback__)[-4:]
        where = " > ".join(f"{Path(each.filename).name}:{each.lineno}" for each in last)
        if (cost, where) not in self.seen:
            self.seen.add((cost, where))
            print(f"seed {self.trial}, {cost}: {error!r:.90} at {where}", flush=True)


def crawl(url, sort, faults):
    with TemporaryDirectory() as folder:
        path = Path(folder, "spoilt.fspider")
        prepare(path, url, delay=0, mode=sort, keywords="the tea" if sort is Sort.TOPIC else None)
        try:
            run(path, max_pages=MOST_PAGES)
            run(path, max_pages=MOST_PAGES // 2, revisit=Sweep.FULL)
            for table in TABLES:
                list(read_table(path, table))
        except Exception as error:
            faults.note("THE WHOLE RUN", error)


def try_forum(random, faults):
    def respond(target):
        status, headers, body = forum.respond(target)
        return status, headers, spoilt(body, random)

    forum = forums.build(random.choice(forums.SKINS))
    with forums.serve(replace(forum, respond=respond)) as server:
        crawl(server.origin + forum.start, random.choice((Sort.FORUM,) * 4 + (Sort.TOPIC,)), faults)


def try_shop(random, faults):
    def route(path):
        page = front.get(path)
        return spoilt(page.encode(), random) if isinstance(page, str) else page

    front = random.choice(FRONTS)(Goods(12, 1), 4)
    front.rebuild()
    with Server() as server:
        server.pages = Routes(route)
        crawl(server.origin, Sort.SHOP, faults)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=60, help="of the processor")
    parser.add_argument("--seed", type=int, default=1)
    options, faults = parser.parse_args(), Faults()
    logging.getLogger("forumspider_gui").addHandler(faults)
    for faults.trial in count(options.seed):
        (try_forum if faults.trial % 3 else try_shop)(Random(faults.trial), faults)
        if time.process_time() > options.seconds:
            break
    print(f"{faults.trial - options.seed + 1} sites, {len(faults.seen)} different faults")


if __name__ == "__main__":
    main()
