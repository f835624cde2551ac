"""Tell from its markup alone that a page would take gigabytes or hours, before it is parsed."""

import re

MAX_LINKS = 50_000
MAX_ELEMENTS = 300_000  # each takes up to 3 KB while it is read, and 20 MB can hold six million
# Of one element. libxml2 compares each with all before it, and cannot be interrupted.
MAX_ATTRIBUTES = 10_000
HARMLESS_BYTES = 150_000  # a smaller page is parsed in a few seconds, whatever it holds

TOO_MANY_LINKS = f"The page holds more than {MAX_LINKS:,} links."

_ATTRIBUTE = rb"""[\s/]*+[^\s<>=/]++(?:\s*+=\s*+(?:"[^"]*+"|'[^']*+'|[^\s<>]*+))?+"""
_CROWDED_TAG = re.compile(rb"<[a-zA-Z][^\s<>/]*+(?:%b){%d}" % (_ATTRIBUTE, MAX_ATTRIBUTES + 1))


def excess(source: bytes) -> str | None:
    """The limit that a page is past, as a sentence."""
    if len(source) <= HARMLESS_BYTES:
        return None
    if source.count(b"<") - source.count(b"</") > MAX_ELEMENTS:
        if source.count(b"<a ") > MAX_LINKS:
            return TOO_MANY_LINKS
        return f"The page holds more than {MAX_ELEMENTS:,} elements."
    if _CROWDED_TAG.search(source):
        return f"An element of the page has more than {MAX_ATTRIBUTES:,} attributes."
    return None
