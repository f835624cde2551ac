"""Turns a skin into a forum that answers requests, together with the truth about its content."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from datetime import UTC
from email.utils import format_datetime
from types import MappingProxyType
from urllib.parse import parse_qsl, unquote, urlsplit

from tests.forums.content import NOW, Thread


@dataclass(frozen=True)
class Forum:
    start: str
    # From a path with its query to the status, the headers and the body.
    respond: Callable[[str], tuple[int, dict[str, str], bytes]]
    # One address for each page that a perfect crawl fetches.
    pages: tuple[str, ...]
    boards: Mapping[str, str]
    threads: tuple[Thread, ...]
    encoding: str

    @property
    def needed(self):
        return len(self.pages)


def assemble(skin):
    pages = skin.list_pages()
    for thread in skin.threads:
        for page in skin.pages_of(thread):
            body = skin.thread_page(thread, page)
            pages[page.urls[page.number - 1]] = skin.frame(
                thread.title, body, skin.board_of(thread)
            )
    return Forum(
        start=skin.start,
        respond=_responder(skin, pages),
        pages=tuple(pages),
        boards=MappingProxyType({board.name: skin.board_url(board, 1) for board in skin.boards}),
        threads=tuple(replace(t, path=skin.thread_url(t, 1)) for t in skin.threads),
        encoding=skin.encoding,
    )


def _responder(skin, pages):
    def key(url):
        parts = urlsplit(url)
        path, _, parameter = parts.path.partition(";")
        if parameter.partition("=")[0] not in skin.ignored:
            path = parts.path
        pairs = parse_qsl(parts.query, keep_blank_values=skin.bare_queries)
        return unquote(path), tuple(sorted(pair for pair in pairs if pair[0] not in skin.ignored))

    chinese = skin.language == "zh"
    members_only = "请先登录后再继续。" if chinese else "Please sign in to see this page."
    other = skin.frame("", f"<p>{members_only}</p>", None)
    bodies = {key(url): markup for url, markup in (skin.extras | pages).items()}
    bodies |= {key(url): bodies[key(original)] for url, original in skin.aliases.items()}
    redirects = {key(url): target for url, target in skin.redirects.items()}
    date = format_datetime(NOW.replace(tzinfo=UTC), usegmt=True)

    def respond(target):
        headers = {"Date": date, "Content-Type": skin.content_type}
        if key(target) in redirects:
            return 302, headers | {"Location": redirects[key(target)]}, b""
        if key(target) in bodies:
            return 200, headers, bodies[key(target)].encode(skin.encoding)
        if re.match(skin.other_pages, target):
            return 200, headers, other.encode(skin.encoding)
        return 404, headers, b"<html><title>404 Not Found</title><h1>Not Found</h1></html>"

    return respond
