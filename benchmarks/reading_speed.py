"""CPU time of the whole analysis of a page, beside trafilatura's extraction, in one run.

    python benchmarks/reading_speed.py SET.jsonl.xz

Each page is given to one and then the other, so that both meet the same state of the machine.
"""

import argparse
import json
import lzma
import time
from datetime import UTC, datetime
from pathlib import Path

import trafilatura

from forumspider_gui.crawl.inspection import describe

NOW = datetime.now(UTC)
READERS = {
    "forumspider": lambda body, url: describe(body, url, saved=NOW),
    "trafilatura": lambda body, url: trafilatura.extract(body, url=url),
}
WARM_UP = b"<html><title>A page</title><body><p>It loads the models and the word lists.</p></html>"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pages", type=Path, help='one {"url", "html"} a line')
    seconds, count = dict.fromkeys(READERS, 0.0), 0
    for read in READERS.values():
        read(WARM_UP, "https://example.org/")
    with lzma.open(parser.parse_args().pages) as lines:
        for page in map(json.loads, lines):
            body, count = page["html"].encode("utf-8-sig"), count + 1
            for name, read in READERS.items():
                start = time.process_time()
                read(body, page["url"])
                seconds[name] += time.process_time() - start
    figures = {f"{name}_ms": round(1000 * total / count, 1) for name, total in seconds.items()}
    ratio = round(seconds["forumspider"] / seconds["trafilatura"], 3)
    print(json.dumps({"pages": count, **figures, "ratio": ratio}))


if __name__ == "__main__":
    main()
