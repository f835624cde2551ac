"""What a site calls itself."""

import re
from collections.abc import Sequence

from forumspider_gui.crawl.forum.entrance import is_front_page
from forumspider_gui.page.reading import Reading

LONGEST_NAME = 50  # a longer part of a title is a slogan, or a run of words for search engines

_PARTS = re.compile(r"\s[-–—|·•:»›]{1,2}(?:\s|$)|\s*[_|｜]\s*")
_STOCK = re.compile(
    r"(?i)powered by.*|((board|forum|main) )?(index|home|front|start)( ?page)?|forums?|welcome"
    r"|community|(all )?products|shop|untitled.*|(论坛|論壇|网站)?(首页|首頁)"
    r"|论坛|論壇|社区|门户|\W*"
)


def site_name(readings: Sequence[Reading]) -> str:
    """From the first page and any others: the name is what their titles share. It may be empty."""
    first = readings[0]
    if stated := _fit(first.page.meta("og:site_name")):
        return stated
    titles = [list(filter(None, map(_fit, _PARTS.split(each.page.title)))) for each in readings]
    later = [parts for parts in titles if parts]
    shared = [part for part in later[0] if all(part in parts for parts in later)] if later else []
    if not titles[0]:  # then all that the others share may be the name of their board
        shared = [part for part in shared if all(part != each.title for each in readings)]
    if shared and len({tuple(parts) for parts in later}) > 1:
        return shared[0 if is_front_page(first.page.url) else -1]
    crumbs = [_fit(crumb.text) for crumb in first.heading.trail[:1]]
    if is_front_page(first.page.url):
        return next(filter(None, (*titles[0], *crumbs)), "")
    others = [part for part in titles[0] if part != first.title]
    return next(filter(None, (*others[-1:], *crumbs, *titles[0])), "")


def _fit(text: str) -> str:
    name = " ".join(text.split())
    return "" if len(name) > LONGEST_NAME or _STOCK.fullmatch(name) else name
