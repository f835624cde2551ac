"""Fuzz our own parsers with atheris, and print each different failure with its shortest input.

    pip install atheris
    python benchmarks/fuzz.py [PARSER...] [--seconds 10]

The parsers and what they promise are in tests/faults/parsers.py.
"""

import argparse
import os
import sys
import time
import traceback
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import atheris

sys.path.insert(0, str(Path(__file__).parents[1]))

with atheris.instrument_imports(include=["forumspider_gui"]):
    from tests.faults.parsers import PARSERS
from tests.faults.samples import PIECES

SLOW_SECONDS = 1.5  # for a few thousand bytes
SEEDS = 30


def fuzz(name, seconds, folder):
    """It never returns, as libFuzzer does not."""
    failures, runs = {}, 0

    def one(data):
        nonlocal runs
        runs, began = runs + 1, time.process_time()
        try:
            PARSERS[name](data)
            assert time.process_time() - began < SLOW_SECONDS, "slow"
        except Exception as error:
            last = traceback.extract_tb(error.__traceback__)[-3:]
            where = " > ".join(f"{Path(each.filename).name}:{each.lineno}" for each in last)
            key = f"{type(error).__name__} at {where}"
            failures[key] = min(failures.get(key, data), data, key=len)
        if time.process_time() > seconds:
            print(f"{name}: {runs:,} inputs, {len(failures)} failures")
            for key, shortest in failures.items():
                print(f"  {key}\n    {shortest!r}")
            sys.stdout.flush()
            os._exit(0)

    pieces, random = [piece.encode() for piece in PIECES[name]], Random(1)
    (corpus := folder / "corpus").mkdir()
    (corpus / "whole").write_bytes(b"".join(pieces))
    for number in range(SEEDS):
        (corpus / str(number)).write_bytes(b"".join(random.choices(pieces, k=3 + number)))
    words = ("".join(f"\\x{byte:02x}" for byte in piece) for piece in pieces if 0 < len(piece) < 64)
    (folder / "words").write_text("".join(f'"{word}"\n' for word in words))
    os.dup2(os.open(os.devnull, os.O_WRONLY), 2)  # libFuzzer's progress
    atheris.Setup([name, str(corpus), f"-dict={folder / 'words'}", "-len_control=0"], one)
    atheris.Fuzz()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parsers", nargs="*", default=PARSERS)
    parser.add_argument("--seconds", type=float, default=10, help="of the processor, for each")
    options = parser.parse_args()
    for name in options.parsers:
        PARSERS[name]("".join(PIECES[name]).encode())  # loads its tables
        with TemporaryDirectory() as folder:
            if not os.fork():
                fuzz(name, options.seconds, Path(folder))
            if status := os.wait()[1]:
                print(f"{name}: the process died with status {status}", flush=True)


if __name__ == "__main__":
    main()
