"""The user's rules for the frontier, and running totals that spare counting a large file.

Triggers keep both. Each mode queues links in many ways, and a rule must hold for all of them.
"""

SKIPPED_ONE = "You skipped this address."
SKIPPED_MANY = "You skipped all addresses like this one."
# A query that repeats this condition word for word is answered from the index below.
USER_SKIPPED = f"state = 'skipped' AND reason IN ('{SKIPPED_ONE}', '{SKIPPED_MANY}')"


def covers(rule: str, link: str) -> str:
    """The condition that a rule is about a link. What the user typed in is under no wide rule.

    `rule` leads each of the rule's fields: "r." for a table's, or ":" for parameters.
    """
    return f"""({link}.host = {rule}host AND CASE {rule}scope
        WHEN 'link' THEN {link}.key = {rule}value
        WHEN 'shape' THEN {link}.shape = {rule}value
        WHEN 'folder' THEN substr({link}.key, 1, length({rule}value)) = {rule}value
        WHEN 'board' THEN {link}.board_id = CAST({rule}value AS INTEGER)
        ELSE 1 END AND ({rule}scope = 'link' OR {link}.route NOT IN ('seed', 'style')))"""


def _thread_totals(row: str, sign: str) -> str:
    return f"""UPDATE totals SET count = count {sign} CASE name
        WHEN 'threads' THEN {row}.kept AND {row}.posts_held
        WHEN 'posts' THEN iif({row}.kept, {row}.posts_held, 0)
        WHEN 'threads_read' THEN {row}.posts_held > 0
        ELSE ifnull({row}.kept AND {row}.posts_held < {row}.posts_stated, 0) END
        WHERE name IN ('threads', 'posts', 'threads_read', 'threads_short');"""


_COVERING = f"FROM link_rules r WHERE {covers('r.', 'new')}"
_APPLY_RULES = f"""WHEN new.state = 'queued' AND EXISTS (SELECT 1 {_COVERING}) BEGIN
    UPDATE links SET lifted = 1 WHERE id = new.id AND EXISTS (SELECT 1 {_COVERING} AND NOT r.skips);
    UPDATE links SET state = 'skipped', temporary = 0, lifted = 0, reason = iif(
        EXISTS (SELECT 1 {_COVERING} AND r.skips AND r.scope = 'link'),
        '{SKIPPED_ONE}', '{SKIPPED_MANY}'
    ) WHERE id = new.id AND EXISTS (SELECT 1 {_COVERING} AND r.skips);
END"""

STEP = f"""
ALTER TABLE links ADD COLUMN shape TEXT NOT NULL DEFAULT '';
ALTER TABLE links ADD COLUMN lifted INTEGER NOT NULL DEFAULT 0;
CREATE INDEX links_lifted ON links (priority DESC, id) WHERE state = 'queued' AND lifted;
CREATE INDEX links_done ON links (checked_at) WHERE state = 'done';
CREATE INDEX links_skipped ON links (id) WHERE state = 'skipped';
CREATE INDEX links_unwanted ON links (host) WHERE {USER_SKIPPED};
CREATE INDEX posts_withheld ON posts (thread_id) WHERE withheld;

CREATE TABLE link_rules (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    skips INTEGER NOT NULL,
    scope TEXT NOT NULL,
    host TEXT NOT NULL,
    value TEXT NOT NULL,
    UNIQUE (host, scope, value)
);
CREATE TRIGGER rules_for_new_link AFTER INSERT ON links {_APPLY_RULES};
CREATE TRIGGER rules_for_old_link AFTER UPDATE OF state ON links {_APPLY_RULES};
CREATE TRIGGER lift_is_spent AFTER UPDATE OF state ON links
WHEN old.lifted AND new.state != 'queued' BEGIN
    UPDATE links SET lifted = 0 WHERE id = new.id;
    DELETE FROM link_rules WHERE (host, scope, value, skips) = (new.host, 'link', new.key, 0);
END;

CREATE TABLE size_columns (
    host TEXT PRIMARY KEY,
    path TEXT NOT NULL,
    more INTEGER NOT NULL
) WITHOUT ROWID;

CREATE TABLE totals (name TEXT PRIMARY KEY, count INTEGER NOT NULL) WITHOUT ROWID;
INSERT INTO totals
    SELECT value, (SELECT count(*) FROM links WHERE state = value)
    FROM json_each('["queued", "done", "failed", "skipped"]')
    UNION ALL SELECT 'threads', count(*) FROM threads WHERE kept AND posts_held
    UNION ALL SELECT 'posts', ifnull(sum(posts_held), 0) FROM threads WHERE kept
    UNION ALL SELECT 'threads_read', count(*) FROM threads WHERE posts_held
    UNION ALL SELECT 'threads_short', count(*) FROM threads
        WHERE kept AND posts_held < posts_stated;
CREATE TRIGGER count_new_link AFTER INSERT ON links BEGIN
    UPDATE totals SET count = count + 1 WHERE name = new.state;
END;
CREATE TRIGGER count_moved_link AFTER UPDATE OF state ON links WHEN new.state != old.state BEGIN
    UPDATE totals SET count = count - 1 WHERE name = old.state;
    UPDATE totals SET count = count + 1 WHERE name = new.state;
END;
CREATE TRIGGER count_lost_link AFTER DELETE ON links BEGIN
    UPDATE totals SET count = count - 1 WHERE name = old.state;
END;
CREATE TRIGGER count_new_thread AFTER INSERT ON threads BEGIN {_thread_totals("new", "+")} END;
CREATE TRIGGER count_changed_thread AFTER UPDATE OF kept, posts_held, posts_stated ON threads
WHEN (new.kept, new.posts_held, new.posts_stated)
    IS NOT (old.kept, old.posts_held, old.posts_stated)
BEGIN {_thread_totals("old", "-")} {_thread_totals("new", "+")} END;
CREATE TRIGGER count_lost_thread AFTER DELETE ON threads BEGIN {_thread_totals("old", "-")} END
"""
