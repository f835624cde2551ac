"""Addresses such as /#/topic/5, whose fragment tells a page's scripts what to show.

A crawl tells pages apart without their fragments, so it writes the route as a query, under the
name that search engines once agreed on.
"""

import re

_NAME = "_escaped_fragment_="
_ROUTE = re.compile(r"!?/.+")
_QUERY = re.compile(rf"[?&]{_NAME}")


def as_query(url: str) -> str:
    front, _, fragment = url.partition("#")
    if not _ROUTE.fullmatch(fragment):
        return url
    return f"{front}{'&' if '?' in front else '?'}{_NAME}{fragment.replace('#', '%23')}"


def as_route(url: str) -> str:
    return _QUERY.sub("#", url, count=1)
