"""What a crawl holds once: its settings, its de-duplication figures and how it last ended."""

import json
import sqlite3
from dataclasses import asdict, dataclass
from enum import StrEnum
from typing import Any

DEFAULT_DELAY = 1.0
DEFAULT_WORKERS = 8


@dataclass(frozen=True)
class Settings:
    seeds: tuple[str, ...] = ()
    guessed: tuple[str, ...] = ()  # seeds typed without a scheme, whose https:// is our guess
    keywords: tuple[str, ...] = ()
    delay: float = DEFAULT_DELAY  # seconds between two requests to one host
    workers: int = DEFAULT_WORKERS
    obey_robots: bool = True


@dataclass(frozen=True)
class Funnel:
    """What became of the links met. `met` is the sum of `duplicates`, `noise` and `queued`."""

    met: int = 0
    duplicates: int = 0
    noise: int = 0
    queued: int = 0
    false_positives: int = 0  # the filter said "seen", the store said no, and the link was kept
    filter_name: str = ""
    filter_fill: float = 0.0
    filter_memory: int = 0  # bytes


@dataclass(frozen=True)
class Visit:
    """The first crawl is one visit and each recrawl another, however many runs they take."""

    last_earlier_page: int = 0  # pages with a higher id were fetched during this visit


class Why(StrEnum):
    FINISHED = "finished"
    STOPPED = "stopped"
    PAGE_LIMIT = "page_limit"
    FAILED = "failed"


@dataclass(frozen=True)
class Ending:
    why: Why
    message: str  # for the user


class Facts:
    def __init__(self, db: sqlite3.Connection) -> None:
        self._db = db

    def settings(self) -> Settings:
        fields = self._get("settings") or {}
        for name in ("seeds", "guessed", "keywords"):
            fields[name] = tuple(fields.get(name, ()))
        return Settings(**fields)

    def funnel(self) -> Funnel:
        return Funnel(**self._get("funnel") or {})

    def visit(self) -> Visit:
        return Visit(**self._get("visit") or {})

    def ending(self) -> Ending | None:
        """None before the first run, during a run, and after one that was killed."""
        fields = self._get("ending")
        return Ending(Why(fields["why"]), fields["message"]) if fields else None

    def save(self, fact: Settings | Funnel | Visit | Ending) -> None:
        self._db.execute(
            "INSERT OR REPLACE INTO facts VALUES (?, ?)",
            (type(fact).__name__.lower(), json.dumps(asdict(fact))),
        )

    def forget_ending(self) -> None:
        self._db.execute("DELETE FROM facts WHERE name = 'ending'")

    def _get(self, name: str) -> Any:
        row = self._db.execute("SELECT value FROM facts WHERE name = ?", (name,)).fetchone()
        return json.loads(row[0]) if row else None
