"""Score the recorded sites and the labelled pages, and fail if a figure passes its pinned bound.

    python benchmarks/floors.py DATA_FOLDER

The folder holds sites/ and corpus/ with their scorers, as docs/figures.md describes.
"""

import argparse
import json
import shlex
import subprocess
import sys
import tomllib
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

BOUNDS = Path(__file__).with_name("floors.toml")
LOWER_IS_BETTER = "fetches_per_needed"
AT_ONCE = 2


def score(data: Path, name: str) -> dict[str, float]:
    """The figures of "sites/NAME" or "corpus/SET". A site's are named as in "crawl.post_recall"."""
    group = name.partition("/")[0]
    subject = data / (name if group == "sites" else f"{name}.jsonl.xz")
    program = shlex.join([sys.executable, "-m", "forumspider_gui"])
    call = [sys.executable, "-B", data / group / "check.py", subject, "--command", program]
    done = subprocess.run(call, capture_output=True, encoding="utf-8")
    if done.returncode:
        sys.exit(f"{name} could not be scored:\n{done.stderr}")
    figures = json.loads(done.stdout.splitlines()[-1])
    if "crawl" in figures:
        return {f"{run}.{key}": figures[run][key] for run in figures for key in figures[run]}
    return figures


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    data = parser.parse_args().data.resolve()
    bounds = tomllib.loads(BOUNDS.read_text("utf-8"))
    with ThreadPoolExecutor(AT_ONCE) as pool:
        scores = dict(zip(bounds, pool.map(lambda name: score(data, name), bounds), strict=True))
    failures = 0
    for name, own in bounds.items():
        for figure, bound in own.items():
            value = scores[name][figure]
            holds = value <= bound if figure.endswith(LOWER_IS_BETTER) else value >= bound
            failures += not holds
            print(f"{'ok  ' if holds else 'FAIL'} {name:22} {figure:26} {value:<7} bound {bound}")
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())
