"""Parse tag soup with lxml in a way that loses nothing."""

import re

from lxml import etree

from forumspider_gui.errors import ForumSpiderError

Element = etree._Element

MAX_DEPTH = 2000  # libxml2 silently drops whatever lies below 2,048 levels

# libxml2 stops reading at these, where a browser goes on.
_EARLY_END = re.compile(r"</(?:body|html)\s*>", re.IGNORECASE)
_NOT_TEXT = re.compile("[\x00-\x08\x0b\x0e-\x1f\x7f\ud800-\udfff\ufffe\uffff]")
_XML_DECLARATION = re.compile(r"\s*<\?xml[^>]*>")


class UnreadablePage(ForumSpiderError):
    """The page is past one of our limits. It costs that page alone."""


def parse(html: str) -> Element:
    if declaration := _XML_DECLARATION.match(html):
        html = html[declaration.end() :]
    html = _NOT_TEXT.sub("", _EARLY_END.sub("", html)).replace("\x0c", " ")
    parser = etree.HTMLParser(
        encoding="utf-8", huge_tree=True, remove_comments=True, remove_pis=True, collect_ids=False
    )
    root = etree.fromstring(html.encode(), parser) if html.strip() else None
    return etree.Element("html") if root is None else root


def all_text(element: Element) -> str:
    """An element's words, hidden ones included, on one line."""
    return " ".join(" ".join(map(str, element.itertext())).split())
