"""Take a crawl's addresses from a file, and say what became of its rows."""

from pathlib import Path

from forumspider_gui.cli.streams import say
from forumspider_gui.crawl.importing.lists import one_list

MOST_NAMED = 10  # rows that were left out; more would bury the crawl's own messages
SHOWN_LENGTH = 80


def addresses_from(path: Path, column: str | None) -> tuple[str, ...]:
    found = one_list(path, column)
    say(
        f"Addresses taken from {path.name}: {len(found.addresses):,}."
        f" Repeats dropped: {found.repeats:,}. Rows left out: {len(found.left_out):,}."
    )
    for row in found.left_out[:MOST_NAMED]:
        place = f"{row.sheet}, row {row.row}" if row.sheet else f"row {row.row}"
        say(f"Left out ({place}): {row.text[:SHOWN_LENGTH]}")
    return found.addresses
