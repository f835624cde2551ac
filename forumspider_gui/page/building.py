"""Walk an lxml tree once, making its nodes and texts.

This runs for every element of every page, so it is written for speed, and without recursion:
pages nest deeper than Python does.
"""

import re
from functools import lru_cache
from itertools import islice
from zlib import crc32

from lxml import etree

from forumspider_gui.page.filtering import (
    HIDING_CLASSES,
    MENU_NAME,
    NOT_CONTENT,
    Filter,
    is_large_menu,
)
from forumspider_gui.page.names import label_and_words
from forumspider_gui.page.nodes import BLOCK_GAPS, Gap, Node, Text, size_of
from forumspider_gui.page.soup import MAX_DEPTH, Element, UnreadablePage, all_text

MAX_LINKS = 50_000
FOLDED_ITEMS = 12

_COUNT_LINKS = etree.XPath("count(.//a[@href])")
_EMOTICON = re.compile(r"smil|emoji|emot|/faces?/")
_NO_WIDTH = re.compile("[\u200b\u200e\u200f\u202a-\u202e\u2060\ufeff\u00ad\ue000-\uf8ff]")
_NONE, _SPACE, _LINE, _PARAGRAPH = Gap.NONE, Gap.SPACE, Gap.LINE, Gap.PARAGRAPH

# A node's label, its words, its tag and label as bytes, its own key, whether a class hides it,
# and whether it is named as a menu.
_Naming = tuple[str, str, bytes, int, bool, bool]


def build(root: Element, node_filter: Filter) -> tuple[list[Node], list[Text], list[Node]]:
    """A page's nodes, texts and links, each in document order."""
    if _COUNT_LINKS(root) > MAX_LINKS:
        raise UnreadablePage(f"The page holds more than {MAX_LINKS:,} links.")
    builder = _Builder(node_filter)
    builder.walk(root)
    return builder.nodes, builder.texts, builder.links


@lru_cache(maxsize=16384)
def _naming(tag: str, classes: str, identifier: str, role: str) -> _Naming:
    label, words = label_and_words(classes, identifier, role)
    name = (tag + label).encode()
    is_menu = tag in ("nav", "footer") or (tag in ("div", "ul") and MENU_NAME.found_in(words))
    return label, words, name, crc32(name), not HIDING_CLASSES.isdisjoint(classes.split()), is_menu


class _Builder:
    def __init__(self, node_filter: Filter) -> None:
        self.nodes: list[Node] = []
        self.texts: list[Text] = []
        self.links: list[Node] = []
        self._filter = node_filter
        self._gap = _PARAGRAPH
        self._preformatted = 0

    def walk(self, root: Element) -> None:
        open_node, close_node = self._open, self._close
        stack = [(open_node(root, "html", None), iter(root))]
        while stack:
            parent, children = stack[-1]
            for element in children:
                tag = element.tag
                if not isinstance(tag, str):
                    self._add_text(parent, element.tail or "")
                    continue
                node = open_node(element, tag, parent)
                if node.unseen or node.is_folded or not len(element):
                    close_node(node)
                elif len(stack) < MAX_DEPTH:
                    stack.append((node, iter(element)))
                    break
                else:
                    raise UnreadablePage(f"The page nests more than {MAX_DEPTH:,} levels deep.")
            else:
                close_node(stack.pop()[0])

    def _open(self, element: Element, tag: str, parent: Node | None) -> Node:
        classes = identifier = role = unseen = ""
        may_hide = is_link = False
        for name in element.keys():  # noqa: SIM118 (an element is no dict)
            if name == "class":
                classes = element.get("class", "")
            elif name == "href":
                is_link = tag == "a"
            elif name == "id":
                identifier = element.get("id", "")
            elif name == "itemprop" or (name == "role" and not role):
                role = element.get(name, "")
            elif name == "style" or name == "hidden":
                may_hide = True
        label, words, labelled, own, is_hidden, is_menu = _naming(tag, classes, identifier, role)
        if tag in NOT_CONTENT:
            unseen = "not part of the page's text"
        elif may_hide or is_hidden or self._filter.sheets_hide(classes, identifier):
            unseen = self._filter.why_unseen(element, classes, words)

        index, start = len(self.nodes), len(self.texts)
        if parent is None:
            depth, link, keys = 0, None, (0, 0, 0)
        else:
            depth, link = parent.depth + 1, parent.link
            outer, _, path = parent.keys
            step = (f"td{len(parent.children)}" if tag == "td" else tag).encode()
            near = crc32(labelled if label else step, outer)
            keys = (own if label else near, near, crc32(step, path + 1))
        node = Node(
            element, tag, parent, [], index, index, depth, link, label, words, unseen, keys,
            start, start, 0, 0,
        )  # fmt: skip
        self.nodes.append(node)
        if parent is not None:
            parent.children.append(node)
        if unseen:
            return node

        if is_link:
            node.link = node
            self.links.append(node)
        elif gap := BLOCK_GAPS.get(tag):
            if gap > self._gap:
                self._gap = gap
            if tag == "pre":
                self._preformatted += 1
        elif tag == "br":
            self._gap = _PARAGRAPH if self._gap >= _LINE else _LINE
        elif tag == "img" and (emoticon := _emoticon_name(node)):
            self.texts.append(Text(node, emoticon, self._gap, 0, is_picture=True))
            self._gap = _NONE
        if is_menu and is_large_menu(element):
            self._fold(node)
        elif text := element.text:
            self._add_text(node, text)
        return node

    def _fold(self, menu: Node) -> None:
        """Menus are up to half of a page's elements, and their first words say all there is."""
        menu.is_folded = True
        items = islice(menu.element.iter("a"), FOLDED_ITEMS)
        self._add_text(menu, " ".join(map(all_text, items)))
        menu.link_size = menu.size

    def _close(self, node: Node) -> None:
        node.end = len(self.nodes)
        node.text_end = len(self.texts)
        gap = BLOCK_GAPS.get(node.tag)
        if gap and not node.unseen:
            if gap > self._gap:
                self._gap = gap
            if node.tag == "pre":
                self._preformatted -= 1
        parent = node.parent
        if parent is not None:
            parent.size += node.size
            parent.link_size += node.link_size
            if tail := node.element.tail:
                self._add_text(parent, tail)

    def _add_text(self, node: Node, raw: str) -> None:
        if not raw.isascii():
            raw = _NO_WIDTH.sub("", raw)
        if self._preformatted:
            string, next_gap = raw.replace("\r\n", "\n"), _NONE
        elif raw.isspace():
            self._gap = self._gap or _SPACE
            return
        else:
            string, next_gap = " ".join(raw.split()), _SPACE if raw[-1:].isspace() else _NONE
            if raw[:1].isspace():
                self._gap = self._gap or _SPACE
        if string:
            size = size_of(string)
            self.texts.append(Text(node, string, self._gap, size))
            node.size += size
            if node.link:
                node.link_size += size
            self._gap = next_gap


def _emoticon_name(image: Node) -> str:
    source = image.get("src")
    if not (_EMOTICON.search(image.words) or _EMOTICON.search(source[:300].lower())):
        return ""
    stem = re.search(r"/([a-z_]{2,20})\.\w+$", source[-40:])
    return image.get("alt").strip() or image.get("title").strip() or (stem and f":{stem[1]}:") or ""
