"""What a crawl's file holds, in a form that two crawls of one site can be compared by."""

import json
import sqlite3
from collections import Counter
from contextlib import closing

from forumspider_gui.api import read_table

TABLES = ("posts", "threads", "products", "changes")
# Row numbers follow the order in which downloads happen to end, and these times are our own.
_INCIDENTAL = ("id", "thread_id", "post_id", "product_id", "match_id", "checked_at", "seen_at")


def held(path, tables=TABLES):
    return Counter(
        json.dumps([table, _lasting(row)], ensure_ascii=False, default=str)
        for table in tables
        for row in read_table(path, table)
    )


def _lasting(row):
    lasting = {name: value for name, value in row.items() if name not in _INCIDENTAL}
    return lasting | {"reply_to": bool(row.get("reply_to")), "fetched_at": None}


def sql(path, statement):
    with closing(sqlite3.connect(path, isolation_level=None)) as db:
        return db.execute(statement).fetchall()


def is_sound(path):
    checks = sql(path, "PRAGMA integrity_check") + sql(path, "PRAGMA foreign_key_check")
    return checks == [("ok",)]
