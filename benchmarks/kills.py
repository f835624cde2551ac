"""Kill each sort of work again and again, and compare what it leaves with an unbroken run.

    python benchmarks/kills.py [CASE...] [--recordings FOLDER] [--seed N]

A case is shop, topic, attachments, correction, or the name of a recording.
"""

import argparse
import shutil
import sys
from functools import partial
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

sys.path.insert(0, str(Path(__file__).parents[1]))

from forumspider_gui.crawl.control import Order
from forumspider_gui.crawl.correcting.orders import GO_ON
from forumspider_gui.crawl.run import obey, prepare, run
from forumspider_gui.page.pointing.correction import Role
from forumspider_gui.store.facts import Sort, Sweep
from tests.crawl.correcting.sites import Pointing
from tests.crawl.living import LivingForum
from tests.crawl.shop.goods import Goods
from tests.crawl.shop.small import Small
from tests.crawl.topic.conftest import BIRDS, TAXES, TRAINS, Site
from tests.faults.jobs import check_or_continue
from tests.faults.outcomes import TABLES, held, is_sound, sql
from tests.faults.processes import Nursery
from tests.server import Server, answer

PNG = b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + bytes(17)


class Trial:
    def __init__(self, nursery, folder, random):
        self.nursery, self.random = nursery, random
        self.whole, self.broken = folder / "whole.fspider", folder / "broken.fspider"

    def begin(self, url, **settings):
        for path in (self.whole, self.broken):
            prepare(path, url, delay=0, **settings)

    def compare(self, name, job, site, tables=TABLES, has_prelude=False):
        site.log.clear()
        _, steps = self.nursery.run(partial(job, self.whole))
        needed = _pages(site)
        prelude = self.nursery.run(partial(job, self.whole))[1] if has_prelude else 0
        site.log.clear()
        broken = partial(job, self.broken)
        kills = self.nursery.kill_repeatedly(broken, steps, self.random, prelude=prelude)
        expected, found = held(self.whole, tables), held(self.broken, tables)
        lost, extra = expected - found, found - expected
        print(
            f"{name}: {kills} kills, {'sound' if is_sound(self.broken) else 'DAMAGED'},"
            f" {expected.total()} rows, {lost.total()} missing, {extra.total()} extra,"
            f" {_pages(site)} fetches for {needed}",
            flush=True,
        )
        for sign, rows in (("-", lost), ("+", extra)):
            for row in sorted(rows)[:3]:
                print(" ", sign, row[:700])

    def compare_check(self, name, sweep, site, tables=TABLES):
        shutil.copy(self.whole, self.broken)
        self.compare(f"{name}, recrawl", partial(check_or_continue, sweep=sweep), site, tables)


def _pages(site):
    return sum("robots.txt" not in path for path in site.log)


def shop(trial, server):
    server.pages = front = Small(Goods(60, 1), 6)
    front.rebuild()
    trial.begin(server.origin)
    trial.compare("shop", run, server)
    for item in front.goods.items[::7]:
        item.price -= 1
    del front.goods.items[3::20]
    front.rebuild()
    trial.compare_check("shop", Sweep.FULL, server)


def topic(trial, server):
    site, subjects = Site(server, None), (BIRDS, TRAINS, TAXES)

    def publish(changed):
        for n in range(60):
            links = {f"/a/{to % 60}": f"article {to % 60}" for to in (n + 1, 3 * n, 3 * n + 3)}
            more = " It has been written anew, with other words." * (n in changed)
            site.page(f"/a/{n}", f"Article {n}", f"{subjects[n % 3]} Part {n}.{more}", links)

    publish(())
    trial.begin(f"{server.origin}/a/0", keywords="bird, nest, feathers", mode=Sort.TOPIC)
    trial.compare("topic", run, server, ("pages",))
    publish(range(0, 60, 9))
    trial.compare_check("topic", Sweep.FULL, server, ("pages", "changes"))


def attachments(trial, server):
    forum = LivingForum(server, None)
    for post in (post for board in forum.boards for t in board.threads for post in t.posts):
        for name in (f"{post.id}{letter}.png" for letter in "abcdefgh"):
            post.text += f' <a href="/attachments/{name}">{name}</a>'
            forum.instead[f"/attachments/{name}"] = answer(PNG + name.encode())
    forum.publish()
    trial.begin(server.origin)
    for path in (trial.whole, trial.broken):
        run(path)
        prepare(path, files=True)
    trial.compare("attachments", run, server, has_prelude=True)  # each run lists them anew


def correction(trial, server):
    forum = LivingForum(server, trial.whole)
    forum.cooking.threads += [forum.thread(4) for _ in range(30)]
    forum.crawl()
    shutil.copy(trial.whole, trial.broken)
    order = Pointing(trial.whole).order(forum.long.path, "Print", Role.COLUMN, "Action")
    trial.compare("correction", partial(_correct, order=order), server)


def _correct(path, order):
    obey(path, Order(GO_ON) if sql(path, "SELECT 1 FROM corrections") else order)


def recording(trial, name, folder):
    sys.path.insert(0, str(folder))
    from serve import Replay

    with Replay(folder / name) as site:
        trial.begin(site.start_url)
        trial.compare(name, run, site)
        site.show_day(2)
        trial.compare_check(name, Sweep.LISTS, site)


CASES = {case.__name__: case for case in (shop, topic, attachments, correction)}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cases", nargs="*", default=CASES)
    parser.add_argument("--recordings", type=Path)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    with Nursery() as nursery:
        for name in options.cases:
            with TemporaryDirectory() as folder, Server() as server:
                trial = Trial(nursery, Path(folder), Random(options.seed))
                if name in CASES:
                    CASES[name](trial, server)
                else:
                    recording(trial, name, options.recordings)


if __name__ == "__main__":
    main()
