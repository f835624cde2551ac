"""Reads a sample site's data, templates and static files from `resources/sample`."""

import tomllib
from functools import cache
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from forumspider_gui import about
from forumspider_gui.demo.reply import Reply

CONTENT_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
}


def read_toml(*parts: str) -> dict[str, Any]:
    return tomllib.loads(about.resource("sample", *parts).read_text(encoding="utf-8"))


def static_file(*parts: str) -> Reply | None:
    file = about.resource("sample", *parts)
    if not file.is_file():
        return None
    return Reply(file.read_bytes(), content_type=CONTENT_TYPES[file.suffix])


@cache
def templates(*site: str) -> Environment:
    return Environment(
        loader=FileSystemLoader(about.resource("sample", *site, "templates")),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
