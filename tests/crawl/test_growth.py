"""A page costs no more in a large crawl than in a small one."""

import re
import sqlite3
from contextlib import closing

from forumspider_gui.crawl.engine import Engine
from tests.crawl.living import frame, table

# These narrow a search to a share of the crawl that grows with it.
BROAD = re.compile(r"INDEX \w+ \((state=\?|host=\?|board_id=\?|state=\? AND host=\?)\)")
# These hold only one page's rows to index, the links moved up by the user, and FTS5's settings.
SMALL = re.compile(r"SCAN (stale_|s$|.*links_lifted|.*_config)")


def test_nothing_done_for_each_page_scans_a_table(forum, monkeypatch):
    statements, take = set(), Engine._take

    def traced(engine, outcome):
        engine._project._db.set_trace_callback(statements.add)
        take(engine, outcome)
        engine._feed()
        engine._project._db.set_trace_callback(None)

    monkeypatch.setattr(Engine, "_take", traced)
    latest = [(thread.path, thread.title, 1) for thread in forum.cameras.threads]
    forum.instead["/"] = frame("Hobby Forum", table("Topic", latest))
    forum.crawl("/", forum.long.path + "?page=4", forum.long.path + "?page=2")
    del forum.long.posts[2]
    forum.recrawl()
    assert len(statements) > 500
    slow = {}
    with closing(sqlite3.connect(forum.path)) as db:
        for statement in (each for each in statements if not each.startswith("--")):  # FTS5's own
            for *_, step in db.execute("EXPLAIN QUERY PLAN " + statement):
                is_scan = step.startswith("SCAN") and not re.search("VIRTUAL|CONSTANT", step)
                # The head of a host's queue is read off the index, in its order.
                is_head = re.search(r"LIMIT \d+$|min\(host\)", statement)
                is_wide = "TEMP B-TREE" in step if is_head else BROAD.search(step)
                if (is_scan and not SMALL.match(step)) or is_wide:
                    slow[step] = statement
    assert slow == {}
