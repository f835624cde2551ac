"""Accept a page that a user saved to a file, and find out where it came from."""

import re

from forumspider_gui.errors import ForumSpiderError
from forumspider_gui.page.decoding import decode
from forumspider_gui.urls.normal import resolve

UNKNOWN_ADDRESS = "http://unknown.invalid/"

_ORIGINS = [
    re.compile(form, re.IGNORECASE)
    for form in (
        r"<!-- saved from url=\(\d+\)(\S+)",
        r"<link(?=[^>]*rel=[\"']?canonical)[^>]*href=[\"']?([^\"'\s>]+)",
        r"<meta(?=[^>]*og:url)[^>]*content=[\"']?([^\"'\s>]+)",
        r"<base[^>]*href=[\"']?([^\"'\s>]+)",
    )
]


def check_is_page(body: bytes) -> None:
    if not body.strip():
        raise ForumSpiderError("The file is empty: save the page again.")
    text = decode(body[:200_000])[0]
    if re.match(r"(?is)\s*(from:|mime-version:).{0,2000}multipart/related", text):
        raise ForumSpiderError('It is a web archive: save the page again as "HTML only".')
    is_binary = body.startswith((b"%PDF", b"PK\3\4", b"\x89PNG", b"GIF8", b"\xff\xd8", b"bplist"))
    if is_binary or not re.search(r"<(!doctype|[a-z][a-z0-9]*)[\s/>]", text, re.IGNORECASE):
        raise ForumSpiderError("It is not a web page: choose an HTML file.")


def original_address(body: bytes, given: str | None) -> str:
    if given:
        if url := resolve(UNKNOWN_ADDRESS, given if "://" in given else "https://" + given.strip()):
            return url
        raise ForumSpiderError(f"Its address, {given!r}, is not a web address.")
    head = decode(body[:50_000])[0]
    found = (match[1].replace("&amp;", "&") for form in _ORIGINS if (match := form.search(head)))
    return next(filter(None, (resolve(UNKNOWN_ADDRESS, url) for url in found)), UNKNOWN_ADDRESS)
