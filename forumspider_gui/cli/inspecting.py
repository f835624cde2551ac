"""The work of `inspect`: print what the analyser finds in saved pages, one JSON line a page."""

from datetime import UTC, datetime
from pathlib import Path

from forumspider_gui.cli.manifest import BadLine, Entry, read_bytes, read_manifest
from forumspider_gui.cli.streams import data_out, say
from forumspider_gui.crawl.inspection import describe
from forumspider_gui.errors import ForumSpiderError
from forumspider_gui.export.text import json_line
from forumspider_gui.urls.typed import addresses


def inspect_file(name: str, url: str | None) -> None:
    _print(_description(Entry(name, Path(name), url)))


def inspect_manifest(manifest: Path) -> int:
    """Returns the exit status. A bad line or page costs only itself."""
    entries = read_manifest(manifest)
    status = 0
    for entry in entries:
        line = entry if isinstance(entry, BadLine) else _attempt(entry)
        if isinstance(line, BadLine):
            say(line.sentence)
            status = 1
        else:
            _print(line)
    return status


def _attempt(entry: Entry) -> bytes | BadLine:
    try:
        return _description(entry)
    except ForumSpiderError as error:
        return BadLine(str(error))
    except Exception as error:
        # Our own bug, which `inspect FILE` shows in full. It must not cost the other pages.
        return BadLine(
            f"{entry.name}: ForumSpider failed on this page ({error!r}): please report it."
        )


def _description(entry: Entry) -> bytes:
    try:
        body = read_bytes(entry.path)
        saved = datetime.fromtimestamp(entry.path.stat().st_mtime, UTC)
        url = addresses(entry.url.strip().replace(" ", "%20"))[0] if entry.url else None
        return json_line({"file": entry.name, **describe(body, url, saved=saved, path=entry.path)})
    except ForumSpiderError as error:
        raise ForumSpiderError(f"{entry.name}: {error}") from error


def _print(line: bytes) -> None:
    with data_out() as out:
        out.write(line)
