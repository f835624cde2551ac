"""How much of the rate that politeness allows one engine reaches on many slow hosts.

    python benchmarks/many_hosts.py [--hosts 32] [--latency 0.1] [--seconds 60]

A second process serves a generated forum on each of many loopback ports, and notes when requests
arrive. The real engine crawls them all as one crawl, with its default pace and workers.
"""

import argparse
import multiprocessing
import os
import sys
import threading
import time
from contextlib import ExitStack
from functools import partial
from itertools import pairwise
from pathlib import Path
from tempfile import TemporaryDirectory

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from forumspider_gui.crawl.control import Control
from forumspider_gui.crawl.run import prepare, run
from forumspider_gui.store.facts import DEFAULT_DELAY, Sort
from tests.crawl.living import Board, LivingForum
from tests.server import Server

POSTS_A_THREAD = 12  # three pages


def late(page, latency, _):
    time.sleep(latency)
    return page


def serve(pipe, hosts, latency, pages):
    with ExitStack() as stack:
        servers = [stack.enter_context(Server()) for _ in range(hosts)]
        forum = LivingForum(None, None)
        for forum.server in servers:
            threads = [forum.thread(POSTS_A_THREAD) for _ in range(pages // 2)]
            forum.top = [Board(1, "Cameras", threads[::2]), Board(2, "Cooking", threads[1::2])]
            served = forum.publish() | {"/robots.txt": ""}
            forum.server.pages = {path: partial(late, served[path], latency) for path in served}
        pipe.send([server.origin for server in servers])
        pipe.recv()
        pipe.send([server.times for server in servers])


def crawl(origins, seconds):
    with TemporaryDirectory() as folder:
        os.environ["FORUMSPIDER_HOME"] = folder
        path, control = Path(folder, "many.fspider"), Control()
        prepare(path, " ".join(origins), mode=Sort.FORUM)
        timer = threading.Timer(seconds, control.stop)
        timer.daemon = True
        timer.start()
        return run(path, control=control, report=lambda progress: None)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--hosts", type=int, default=32)
    parser.add_argument("--latency", type=float, default=0.1)
    parser.add_argument("--seconds", type=int, default=60)
    asked = parser.parse_args()

    pipe, far_end = multiprocessing.Pipe()
    pages = int(asked.seconds / DEFAULT_DELAY) + 4
    arguments = far_end, asked.hosts, asked.latency, pages
    multiprocessing.Process(target=serve, args=arguments, daemon=True).start()
    origins = pipe.recv()
    cpu = time.process_time()
    ending = crawl(origins, asked.seconds)
    cpu = time.process_time() - cpu
    pipe.send("stop")
    arrivals = pipe.recv()

    # Starting up counts against the engine: the clock runs from the call to the order to stop.
    requests, allowed = sum(map(len, arrivals)), asked.hosts * asked.seconds / DEFAULT_DELAY
    gaps = sorted(b - a for times in arrivals for a, b in pairwise(times))
    print(ending.message)
    print(f"{requests:,} requests of {allowed:,.0f} allowed: {requests / allowed:.1%}")
    print(f"Gap at a host: least {gaps[0]:.3f} s, median {gaps[len(gaps) // 2]:.3f} s")
    print(f"The engine used {cpu / asked.seconds:.0%} of a core")


if __name__ == "__main__":
    main()
