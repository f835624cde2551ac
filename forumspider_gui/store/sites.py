"""What has been learned of each site, kept so that a continued crawl need not learn it again."""

import json
import sqlite3
from typing import Any

from forumspider_gui.store.corrections import Corrections, InForce


class SiteNotes:
    def __init__(self, db: sqlite3.Connection) -> None:
        self._db = db

    def hosts(self) -> list[str]:
        return [host for (host,) in self._db.execute("SELECT host FROM sites")]

    def corrections(self) -> InForce:
        return Corrections(self._db).in_force()

    def get(self, host: str) -> Any:
        row = self._db.execute("SELECT knowledge FROM sites WHERE host = ?", (host,)).fetchone()
        return json.loads(row[0]) if row else None

    def save(self, host: str, notes: object) -> None:
        self._db.execute("INSERT OR REPLACE INTO sites VALUES (?, ?)", (host, json.dumps(notes)))
