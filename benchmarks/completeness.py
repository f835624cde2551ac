"""Check the completeness report on recorded forums: whole, a day later, and with pages refused."""

import argparse
import sys
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Any

from forumspider_gui.crawl.control import Order
from forumspider_gui.crawl.link_orders import RETRY_GAPS
from forumspider_gui.crawl.run import obey, prepare, run
from forumspider_gui.store.completeness import completeness, gaps
from forumspider_gui.store.facts import Sweep
from forumspider_gui.store.reader import Reader

FORUMS = ("discuz", "phpbb", "mybb", "smf", "machina")
REFUSED_THREAD_PAGES, REFUSED_LIST_PAGES = 8, 1


def verdict(project: Path) -> str:
    with Reader(project) as reader:
        found = completeness(reader.db)
    return f"{found.held:,} of {found.stated or 0:,}, {found.gap_count} gaps"


def measure(site: Any, recording: Any, scratch: Path) -> list[str]:
    whole, holed = scratch / "whole.fspider", scratch / "holed.fspider"
    prepare(whole, site.start_url, delay=0)
    run(whole)
    first, read = verdict(whole), sorted(set(site.log) & set(site.pages))
    site.show_day(2)
    run(whole, revisit=Sweep.LISTS)

    site.show_day(1)
    refused, random = set(), Random(1)
    for kind, count in (("content", REFUSED_THREAD_PAGES), ("list", REFUSED_LIST_PAGES)):
        refused.update(random.sample([key for key in read if site.pages[key].kind == kind], count))
    site.pages |= dict.fromkeys(refused, recording.Page("", 403, {}, "other", "Forbidden"))
    prepare(holed, site.start_url, delay=0)
    run(holed)
    met = refused.intersection(site.log)  # one refused page may hide the way to another
    with Reader(holed) as reader:
        named = [recording.page_key(gap.url, site.site) for gap in gaps(reader.db)]
    naming = f"{len(met.intersection(named))} of {len(met)}, {len(set(named) - met)} others"
    short = verdict(holed)

    site.show_day(1)
    obey(holed, Order(RETRY_GAPS))
    run(holed)
    return [first, verdict(whole), short, naming, verdict(holed)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sites", type=Path, help="the folder of the recordings and serve.py")
    parser.add_argument("names", nargs="*", default=FORUMS)
    options = parser.parse_args()
    sys.path.insert(0, str(options.sites))
    import recording
    import serve

    print("| Forum | Whole | Next day | With pages refused | Refused pages named | Tried again |")
    print("|---|---|---|---|---|---|")
    for name in options.names:
        with serve.Replay(options.sites / name) as site, TemporaryDirectory() as scratch:
            print(
                "|", " | ".join([name, *measure(site, recording, Path(scratch))]), "|", flush=True
            )


if __name__ == "__main__":
    main()
