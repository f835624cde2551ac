"""Decide which elements a reader of the page never sees."""

import re

from forumspider_gui.page.names import Cue
from forumspider_gui.page.soup import Element
from forumspider_gui.page.styles import Hiding

NOT_CONTENT = frozenset(
    {"script", "style", "title", "meta", "link", "base", "template", "svg", "canvas", "iframe"}
    | {"audio", "video", "select", "datalist", "textarea", "input", "noframes", "dialog", "rp"}
)
# A page that hides this much of itself shows it by a script, which we do not run.
REVEALED_SHARE = 0.4
REVEALED_MINIMUM = 400  # characters: junk and pop-ups are shorter

_HIDING_STYLE = re.compile(
    r"display\s*:\s*none|visibility\s*:\s*hidden|font-size\s*:\s*0(px|pt|em)?\s*(;|$)"
    r"|(left|top|text-indent)\s*:\s*-\d{4}",
    re.IGNORECASE,
)
_HIDING_CLASSES = frozenset(
    {"sr-only", "visually-hidden", "visuallyhidden", "screen-reader-text", "jammer"}
)
_OPENED_BY_A_CLICK = Cue(r"spoil|collaps|expand|\bfull (text|post|content)")


class Filter:
    def __init__(self, root: Element, hiding: Hiding) -> None:
        self._root = root
        self._hiding = hiding
        self._page_length: int | None = None

    def why_unseen(self, element: Element, classes: str, words: str) -> str:
        """The reason to leave an element out, or "" to keep it."""
        reason = self._why_hidden(element, classes)
        if reason and (self._is_spoiler(element, words) or self._is_revealed(element)):
            return ""
        return reason

    def _why_hidden(self, element: Element, classes: str) -> str:
        style = element.get("style")
        # A zero font size on a container only closes the gaps between its children.
        hides = style and _HIDING_STYLE.search(style)
        if hides and not (hides[0].lower().startswith("font") and len(element)):
            return "hidden by its own style"
        if element.get("hidden") is not None:
            return "marked as hidden"
        if classes and not _HIDING_CLASSES.isdisjoint(classes.split()):
            return "not shown on screen"
        if self._hiding.hidden and self._hiding.hides(classes, element.get("id", "")):
            return "hidden by a style sheet"
        return ""

    def _is_spoiler(self, element: Element, words: str) -> bool:
        parent = element.getparent()
        outer = "" if parent is None else parent.get("class", "").lower()
        return _OPENED_BY_A_CLICK.found_in(words) or "spoil" in outer

    def _is_revealed(self, element: Element) -> bool:
        if element.tag in ("html", "body"):
            return True
        if not len(element) or (length := _length(element)) < REVEALED_MINIMUM:
            return False
        if self._page_length is None:
            self._page_length = _length(self._root)
        return length > REVEALED_SHARE * self._page_length


def _length(element: Element) -> int:
    return sum(
        len((inner.tail or "").strip())
        + (
            0
            if inner.tag in NOT_CONTENT or inner.tag == "option"
            else len((inner.text or "").strip())
        )
        for inner in element.iter()
    )
