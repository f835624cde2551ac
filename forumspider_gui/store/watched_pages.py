"""The pages that have been read and are worth reading again, as columns: there may be millions."""

import sqlite3
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from forumspider_gui.revisit.policies import Numbers
from forumspider_gui.revisit.rates import STARTING_RATES
from forumspider_gui.store.lastmods import Lastmods, Notice

_SECONDS = "round((julianday({}) - 2440587.5) * 86400)"  # since 1970
_PAGES = f"""
    SELECT h.link_id, l.kind, coalesce(h.rate, 0), {_SECONDS.format("h.checked_at")},
           {_SECONDS.format("h.tried_at")}, h.failures
    FROM histories h JOIN links l ON l.id = h.link_id
    WHERE h.watched AND h.digest IS NOT NULL AND l.state != 'skipped'
    AND l.kind IN ({", ".join(map(repr, STARTING_RATES))})"""
_ROW = np.dtype(f"i8, U{max(map(len, STARTING_RATES))}, f8, f8, f8, i8")


@dataclass(frozen=True, eq=False)
class WatchedPages:
    link_ids: NDArray[np.int64]
    kinds: NDArray[np.str_]
    rates: Numbers  # changes a day
    checked_at: Numbers  # seconds since 1970, as is the next
    tried_at: Numbers
    failures: NDArray[np.int64]  # since it was last read
    are_revisited: NDArray[np.bool_]
    notices: dict[int, Notice]  # by link, from sitemaps that have proved trustworthy


def watched_pages(db: sqlite3.Connection) -> WatchedPages:
    cursor = db.cursor()
    cursor.row_factory = None
    rows = np.fromiter(cursor.execute(_PAGES), _ROW)
    link_ids, kinds, rates, checked_at, tried_at, failures = (
        np.ascontiguousarray(rows[name]) for name in _ROW.names or ()
    )
    are_revisited = rates > 0
    for kind, rate in STARTING_RATES.items():
        rates[(kinds == kind) & ~are_revisited] = rate
    notices = Lastmods(db).trusted_notices()
    return WatchedPages(
        link_ids, kinds, rates, checked_at, tried_at, failures, are_revisited, notices
    )
