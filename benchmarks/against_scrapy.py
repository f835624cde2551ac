"""Pages for each CPU-second: a whole forum crawl, beside Scrapy only following the same links.

    python benchmarks/against_scrapy.py DATA_FOLDER [--scrapy-python PYTHON] [--rounds N]

Each program runs as a process of its own, in turn, against a recording served from this one. Its
start, measured by a run of one page, is shown apart, because a real crawl is far longer than these.
"""

import argparse
import resource
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

SITES = ("discuz", "phpbb")
LEAST_SHARE = 0.95  # of our pages, that the peer must reach too
PEER = Path(__file__).with_name("peers") / "scrapy_spider.py"


def cpu_seconds(*call: object) -> float:
    def spent() -> float:
        usage = resource.getrusage(resource.RUSAGE_CHILDREN)
        return usage.ru_utime + usage.ru_stime

    before = spent()
    subprocess.run(list(map(str, call)), check=True, capture_output=True)
    return spent() - before


def one_round(site, peer_python: str, scratch: Path) -> list[tuple[int, float, float]]:
    """Ours, then Scrapy's: pages, CPU-seconds, and those of a run of one page."""

    def pages() -> list[str]:
        paths, site.asked = [path for path in site.asked if path != "/robots.txt"], []
        return [site.origin + path for path in paths]

    def ours(name: str, *options: str) -> float:
        crawl = ["crawl", scratch / name, site.start_url, "--delay", "0", *options]
        return cpu_seconds(sys.executable, "-m", "forumspider_gui", *crawl)

    def theirs(addresses: list[str]) -> float:
        (scratch / "addresses").write_text("\n".join(addresses), "utf-8")
        return cpu_seconds(peer_python, PEER, scratch / "addresses")

    starts = ours("start.fspider", "--max-pages", "1"), theirs([site.start_url])
    pages()
    our_seconds, fetched = ours("whole.fspider"), pages()
    their_seconds, followed = theirs(fetched), pages()
    if len(followed) < LEAST_SHARE * len(fetched):
        sys.exit(f"Scrapy reached only {len(followed)} pages of {len(fetched)}: no fair race.")
    return [(len(fetched), our_seconds, starts[0]), (len(followed), their_seconds, starts[1])]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--scrapy-python", default=sys.executable)
    parser.add_argument("--rounds", type=int, default=3)
    arguments = parser.parse_args()
    sys.dont_write_bytecode = True
    sys.path.insert(0, str(arguments.data / "sites"))
    from serve import Handler, Replay

    class Noting(Handler):
        def start_reply(self):
            self.server.asked.append(self.path)  # the recording's own log has normal forms
            return super().start_reply()

    for name in SITES:
        rounds = []
        with Replay(arguments.data / "sites" / name) as site:
            site.RequestHandlerClass, site.asked = Noting, []
            for _ in range(arguments.rounds):
                with tempfile.TemporaryDirectory() as scratch:
                    rounds.append(one_round(site, arguments.scrapy_python, Path(scratch)))
        rates = []
        for program, runs in zip(("ForumSpider", "Scrapy"), zip(*rounds, strict=True), strict=True):
            pages, seconds, start = map(statistics.median, zip(*runs, strict=True))
            rates.append((pages / seconds, (pages - 1) / (seconds - start)))
            print(
                f"{name}, {program}: {pages:.0f} pages in {seconds:.2f} CPU-s, start {start:.2f};"
                f" {rates[-1][0]:.1f} a second, or {rates[-1][1]:.1f} without the start"
            )
        whole, running = (our / their for our, their in zip(*rates, strict=True))
        print(f"{name}: {whole:.2f} times Scrapy, or {running:.2f} without the starts")


if __name__ == "__main__":
    main()
