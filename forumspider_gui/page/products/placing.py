"""Tell the parts of a page that are about other things: suggestions, side boxes, the basket."""

from forumspider_gui.page.dom import HEADINGS, Node, Page
from forumspider_gui.page.names import Cue
from forumspider_gui.page.products import words

LONGEST_HEADING = 60
HEADING_REACH = 4  # texts from the start of a block, or back from it: arrows and tabs come between

_SUGGESTIONS_NAME = Cue(
    r"related|similar|recommend|up ?sell|cross ?sell|\bxsell|also (bought|like|purchased)"
    r"|recently|viewed|accessories|bought together|\bhistory\b"
)
_SIDE_NAME = Cue(
    r"side ?(bar|box)|\b(column|col|area|nav column) (left|right|one|two)$|^(left|right) column"
    r"|\bmega|\b(menu|dropdown)\b"
)
_WRAPPER_NAME = Cue(r"\b(with|has|no|without|and|is) (left |right )?side|content|\bmain\b|layout")
_CAROUSEL_NAME = Cue(r"carousel|slider|swiper|slick|\bowl\b|splide|flickity")
_BASKET_NAME = Cue(
    r"mini ?(cart|basket|bag)|\b(cart|basket|bag) (mini|drawer|total|summary|dropdown|items?|preview"
    r"|contents?|info|popup|notification|list)\b|\b(header|top|block|shopping|flyout|side) ?(cart|basket)"
    r"|cartinfo|^(cart|basket)$"
)


def is_basket(node: Node) -> bool:
    return node.tag != "form" and node.says(_BASKET_NAME)


def is_side(node: Node) -> bool:
    if node.tag in ("aside", "nav", "footer"):
        return True
    return node.says(_SIDE_NAME) and not node.says(_WRAPPER_NAME)


def is_carousel(node: Node) -> bool:
    return node.says(_CAROUSEL_NAME)


def is_suggestions(page: Page, node: Node) -> bool:
    return node.says(_SUGGESTIONS_NAME) or bool(words.SUGGESTING.search(_opening(page, node)))


def heading_over(page: Page, first: Node) -> str:
    """The heading that stands just over the first card of a list, unless it is the page's own."""
    for text in reversed(page.texts[max(first.text_start - HEADING_REACH, 0) : first.text_start]):
        close = list(text.node.lineage(3))
        if any(node.tag == "h1" for node in close):
            break
        if text.size < LONGEST_HEADING and any(map(_is_heading, close)):
            return text.string
    return ""


def _opening(page: Page, node: Node) -> str:
    text = page.texts[node.text_start] if node.size else None
    if text is None or text.size > LONGEST_HEADING or text.node.link:
        return ""
    return text.string if any(map(_is_heading, text.node.lineage(2))) else ""


def _is_heading(node: Node) -> bool:
    is_named = "title" in node.words or "heading" in node.words
    return node.size < 2 * LONGEST_HEADING and (node.tag in HEADINGS or is_named)
