"""The running totals of a crawl, which cost the same to read at any size."""

import sqlite3
from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Totals:
    queued: int  # addresses, as are the next three
    done: int
    failed: int
    skipped: int
    threads: int  # those kept
    posts: int  # in those
    threads_read: int
    threads_short: int  # kept, and with fewer posts than their site states


def totals(db: sqlite3.Connection) -> Totals:
    return Totals(**dict(db.execute("SELECT name, count FROM totals").fetchall()))
