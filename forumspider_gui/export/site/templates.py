"""The offline site's templates, and what they need to show a site's text as text."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from urllib.parse import quote

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup, escape

from forumspider_gui.about import resource
from forumspider_gui.export.fields import visible
from forumspider_gui.export.threads import shown_date
from forumspider_gui.export.words import Words

NEAR_PAGES = 2  # on each side of the present one, in a pager

_ADDRESS = re.compile(r"(https?://[!#-&*-;=?-~]*[\w/=])", re.ASCII)
_SHOWN_BY_BROWSERS = (".jpg", ".png", ".gif", ".webp", ".avif", ".bmp", ".ico")


@dataclass(frozen=True)
class Pager:
    stem: str  # a page's file is this, its number and ".html"
    page: int
    pages: int

    def link(self, page: int) -> str:
        return f"{self.stem}{page}.html"

    def numbers(self) -> Iterator[int | None]:
        """None is a gap. Strides of ten and a hundred bring any page within a few clicks."""
        steps = (*range(-NEAR_PAGES, NEAR_PAGES + 1), -100, -10, 10, 100)
        near = {self.page + step for step in steps if 0 < self.page + step <= self.pages}
        last = 0
        for number in sorted({1, self.pages, *near}):
            if number > last + 1:
                yield None
            yield (last := number)


def environment(say: Words) -> Environment:
    templates = Environment(
        loader=FileSystemLoader(resource("export")),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
        finalize=_harmless,
    )
    templates.globals |= {"say": say, "language": say.language.replace("_", "-")}
    templates.filters |= {"prose": _prose, "date": shown_date, "path": quote}
    templates.tests |= {"web": _is_web, "shown": _is_shown}
    return templates


def _harmless(value: object) -> object:
    return visible(value) if type(value) is str else value


def _prose(text: str) -> Markup:
    """Escaped, with its web addresses as links, which ask for nothing until they are clicked."""
    if "://" not in text:
        return escape(visible(text))
    link = Markup('<a href="{0}" rel="noreferrer nofollow">{0}</a>')
    parts = enumerate(_ADDRESS.split(visible(text)))
    return Markup().join(link.format(part) if place % 2 else part for place, part in parts)


def _is_web(address: str) -> bool:
    return address.startswith(("http://", "https://"))


def _is_shown(path: str | None) -> bool:
    """A stored file's ending comes from its bytes."""
    return path is not None and path.endswith(_SHOWN_BY_BROWSERS)
