"""Read a manifest: a list of saved pages, with one JSON object a line."""

import codecs
import json
import re
from dataclasses import dataclass
from pathlib import Path

from forumspider_gui.errors import ForumSpiderError

_FORM = '{"file": "page.html", "url": "https://forum.example.com/"}'
# Not `splitlines`, which also breaks at characters that JSON allows inside a string.
_LINE_END = re.compile(r"\r\n?|\n")
_END_OF_FILE = "\x1a"  # `copy a+b` on Windows appends it


@dataclass(frozen=True)
class Entry:
    name: str  # as the user wrote it
    path: Path
    url: str | None


@dataclass(frozen=True)
class BadLine:
    sentence: str


def read_manifest(path: Path) -> list[Entry | BadLine]:
    lines = _LINE_END.split(_text(path).rstrip(_END_OF_FILE))
    # Files joined end to end keep a BOM each.
    bare = (line.lstrip("\ufeff").strip() for line in lines)
    entries = [_entry(path, number, line) for number, line in enumerate(bare, start=1) if line]
    if not any(isinstance(entry, Entry) for entry in entries):
        raise ForumSpiderError(f"{path} lists no page: give each a line of its own, like {_FORM}.")
    return entries


def read_bytes(path: Path) -> bytes:
    """A file's content. The error's sentence is meant to follow the file's name."""
    try:
        return path.read_bytes()
    except (FileNotFoundError, NotADirectoryError, ValueError) as error:
        raise ForumSpiderError("There is no such file: check its name.") from error
    except OSError as error:
        cause = "it is a folder" if isinstance(error, IsADirectoryError) else error.strerror
        raise ForumSpiderError(f"It cannot be read ({cause}): choose another file.") from error


def _text(path: Path) -> str:
    try:
        data = read_bytes(path)
        # Windows PowerShell's > writes UTF-16.
        wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
        return data.decode("utf-16" if wide else "utf-8")
    except ForumSpiderError as error:
        raise ForumSpiderError(f"{path}: {error}") from error
    except UnicodeDecodeError as error:
        raise ForumSpiderError(f"{path} is not UTF-8 text: save it as UTF-8.") from error


def _entry(manifest: Path, number: int, line: str) -> Entry | BadLine:
    try:
        fields = json.loads(line)
    except (ValueError, RecursionError):
        fields = None
    if isinstance(fields, dict):
        name, url = fields.get("file"), fields.get("url")
        if name and isinstance(name, str) and isinstance(url, str | None):
            return Entry(name, manifest.parent / name, url or None)
    return BadLine(f"Line {number} of {manifest} was skipped: write it like {_FORM}.")
