"""The page as the rest of the analysis sees it: visible nodes and texts, in reading order."""

import re
from collections.abc import Iterator
from enum import IntEnum
from functools import cached_property
from html import unescape
from urllib.parse import quote
from zlib import crc32

from forumspider_gui.page.filtering import NOT_CONTENT, Filter
from forumspider_gui.page.names import Cue, label_and_words
from forumspider_gui.page.soup import MAX_DEPTH, Element, UnreadablePage, all_text, parse
from forumspider_gui.page.styles import Hiding, on_screen, read_style_sheet
from forumspider_gui.urls.normal import resolve

MAX_LINKS = 50_000


class Gap(IntEnum):
    """What separates a text from the one before it."""

    NONE = 0
    SPACE = 1
    CELL = 2
    LINE = 3
    PARAGRAPH = 4


HEADINGS = frozenset({"h1", "h2", "h3", "h4", "h5", "h6"})
_LINE_TAGS = (
    "html body div li ul ol dl dt dd table tbody thead tfoot tr caption section article aside"
    " header footer nav main form fieldset legend center address figure figcaption details"
    " summary hr noscript menu"
)
BLOCK_GAPS = (
    dict.fromkeys(_LINE_TAGS.split(), Gap.LINE)
    | dict.fromkeys(("p", "blockquote", "pre", *HEADINGS), Gap.PARAGRAPH)
    | dict.fromkeys(("td", "th"), Gap.CELL)
)
_EMOTICON = re.compile(r"smil|emoji|emot|/faces?/", re.IGNORECASE)
_NO_WIDTH = re.compile("[\u200b\u200e\u200f\u202a-\u202e\u2060\ufeff\u00ad\ue000-\uf8ff]")


class Node:
    """An element. Its descendants are `page.nodes[index + 1 : end]`.

    `keys` says "the same place in another record" three ways, since sites differ in which is
    steady: by the element's own label, by that and its parent's, and by the tags from the root.
    """

    __slots__ = (
        "children", "depth", "element", "end", "index", "keys", "label", "link", "link_size",
        "parent", "size", "tag", "text_end", "text_start", "unseen", "words",
    )  # fmt: skip

    def __init__(self, element: Element, tag: str, parent: "Node | None", index: int) -> None:
        self.element = element
        self.tag = tag
        self.parent = parent
        self.index = index
        self.end = index + 1
        self.depth: int = parent.depth + 1 if parent else 0
        self.children: list[Node] = []
        self.link: Node | None = parent.link if parent else None  # the <a> it is, or is in
        self.label = self.words = self.unseen = ""
        self.keys = (0, 0, 0)
        self.text_start = self.text_end = self.size = self.link_size = 0

    def holds(self, other: "Node") -> bool:
        return self.index <= other.index < self.end

    def says(self, cue: Cue) -> bool:
        return cue.found_in(self.words)

    def lineage(self, levels: int = MAX_DEPTH) -> Iterator["Node"]:
        """This node, then its ancestors, at most `levels` nodes in all."""
        node: Node | None = self
        while node is not None and levels:
            yield node
            node, levels = node.parent, levels - 1

    def meets(self, other: "Node") -> "Node":
        """The lowest node that holds both."""
        node = self
        while node.parent is not None and not node.holds(other):
            node = node.parent
        return node

    def get(self, attribute: str) -> str:
        return self.element.get(attribute, "")

    def __repr__(self) -> str:
        return f"<{self.tag}{self.label} {self.index}>"


class Text:
    __slots__ = ("gap", "is_picture", "node", "size", "string")

    def __init__(self, node: Node, string: str, gap: Gap, is_picture: bool = False) -> None:
        self.node = node
        self.string = string
        self.gap = gap
        self.is_picture = is_picture  # an emoticon, standing here by its name
        self.size = 0 if is_picture else size_of(string)


def size_of(string: str) -> int:
    """Length, with a Chinese character counting two, since it says about that much more."""
    return len(string) if string.isascii() else (len(string) + len(string.encode())) // 2


class Page:
    def __init__(
        self, html: str, url: str, *, encoding: str = "utf-8", hiding: Hiding | None = None
    ) -> None:
        self.url = url
        self.encoding = encoding
        self.tree = parse(html)
        base = self.tree.find(".//base[@href]")
        self._base = (base is not None and resolve(url, base.get("href", ""))) or url
        self._addresses: dict[str, str | None] = {}
        hiding = hiding or Hiding()
        for style in self.tree.iter("style"):
            if on_screen(style.get("media", "")):
                hiding |= read_style_sheet(style.text or "")
        builder = _Builder(Filter(self.tree, hiding))
        builder.build(self.tree)
        self.nodes, self.texts, self.links = builder.nodes, builder.texts, builder.links
        self.root = self.nodes[0]

    @cached_property
    def title(self) -> str:
        """As the browser's window shows it, usually with the site's name."""
        element = self.tree.find(".//title")
        return "" if element is None else unescape(all_text(element))

    @cached_property
    def language(self) -> str:
        """The declared language, such as "en-gb", unless the text is plainly Chinese."""
        sample = "".join(text.string[:40] for text in self.texts[:400])
        if len(re.findall("[\u4e00-\u9fff]", sample)) > len(sample) / 5:
            return "ja" if re.search("[\u3041-\u309f]{2}", sample) else "zh"
        return (self.tree.get("lang") or self.tree.get("xml:lang") or "").lower().replace("_", "-")

    def address(self, href: str) -> str | None:
        if href not in self._addresses:
            self._addresses[href] = resolve(self._base, self._in_page_encoding(href))
        return self._addresses[href]

    def target(self, link: Node) -> str | None:
        """Where a link leads. One that stays on this page, or runs a script, leads nowhere."""
        href = link.get("href").strip()
        return self.address(href) if href and href[0] != "#" else None

    def all_links(self) -> Iterator[tuple[str, str, Node | None]]:
        """Each link's address, text and node. A hidden one, as in a closed menu, has no node."""
        visible = {link.element: link for link in self.links}
        for element in self.tree.iter("a"):
            href = element.get("href", "").strip()
            if href and href[0] != "#" and (url := self.address(href)):
                node = visible.get(element)
                yield url, self.line_of(node) if node else all_text(element), node

    def inside(self, node: Node) -> list[Node]:
        return self.nodes[node.index : node.end]

    def texts_of(self, node: Node) -> list[Text]:
        return self.texts[node.text_start : node.text_end]

    def line_of(self, node: Node) -> str:
        """A node's words on one line."""
        texts = (text for text in self.texts_of(node) if not text.is_picture)
        return "".join(" " + text.string if text.gap else text.string for text in texts).strip()

    def meta(self, name: str) -> str:
        return self._metas.get(name, "")

    @cached_property
    def _metas(self) -> dict[str, str]:
        return {
            (meta.get("property") or meta.get("name") or "").lower(): meta.get("content", "")
            for meta in reversed(list(self.tree.iter("meta")))
        }

    def _in_page_encoding(self, href: str) -> str:
        """Browsers send a link's query in the encoding of the page that holds it."""
        if href.isascii() or self.encoding.startswith("utf"):
            return href
        front, mark, query = href.partition("?")
        safe = "".join(map(chr, range(33, 127)))
        try:
            return front + mark + quote(query, safe, self.encoding, "xmlcharrefreplace")
        except LookupError:
            return href


class _Builder:
    """One walk over the lxml tree, without recursion: pages nest deeper than Python does."""

    def __init__(self, node_filter: Filter) -> None:
        self.nodes: list[Node] = []
        self.texts: list[Text] = []
        self.links: list[Node] = []
        self._filter = node_filter
        self._gap = Gap.PARAGRAPH
        self._preformatted = 0

    def build(self, root: Element) -> None:
        stack = [(self._open(root, None), iter(root))]
        while stack:
            parent, children = stack[-1]
            element = next(children, None)
            if element is None:
                stack.pop()
                self._close(parent)
            elif not isinstance(element.tag, str):
                self._add_text(parent, element.tail)
            elif (node := self._open(element, parent)).unseen or not len(element):
                self._close(node)
            elif len(stack) < MAX_DEPTH:
                stack.append((node, iter(element)))
            else:
                raise UnreadablePage(f"The page nests more than {MAX_DEPTH:,} levels deep.")
        if len(self.links) > MAX_LINKS:
            raise UnreadablePage(f"The page holds more than {MAX_LINKS:,} links.")

    def _open(self, element: Element, parent: Node | None) -> Node:
        tag = str(element.tag)
        node = Node(element, tag, parent, len(self.nodes))
        self.nodes.append(node)
        node.text_start = len(self.texts)
        if tag in NOT_CONTENT:
            node.unseen = "not part of the page's text"
            node.words = label_and_words("", "", element.get("itemprop", ""))[1]
        elif attributes := dict(element.items()):
            classes = attributes.get("class", "")
            roles = attributes.get("itemprop") or attributes.get("role") or ""
            node.label, node.words = label_and_words(classes, attributes.get("id", ""), roles)
            node.unseen = self._filter.why_unseen(element, classes, node.words)
            if tag == "a" and "href" in attributes and not node.unseen:
                node.link = node
                self.links.append(node)
        if parent is not None:
            self._place(node, parent)
        if not node.unseen:
            self._enter(node)
        return node

    def _place(self, node: Node, parent: Node) -> None:
        name = (f"td{len(parent.children)}" if node.tag == "td" else node.tag).encode()
        outer, _, path = parent.keys
        if node.label:
            label = (node.tag + node.label).encode()
            node.keys = (crc32(label), crc32(label, outer), crc32(name, path + 1))
        else:
            own = crc32(name, outer)
            node.keys = (own, own, crc32(name, path + 1))
        parent.children.append(node)

    def _enter(self, node: Node) -> None:
        tag = node.tag
        if tag in BLOCK_GAPS:
            self._gap = max(self._gap, BLOCK_GAPS[tag])
            self._preformatted += tag == "pre"
        elif tag == "br":
            self._gap = Gap.PARAGRAPH if self._gap >= Gap.LINE else Gap.LINE
        elif tag == "img" and (name := _emoticon_name(node)):
            self.texts.append(Text(node, name, self._gap, is_picture=True))
            self._gap = Gap.NONE
        self._add_text(node, node.element.text)

    def _close(self, node: Node) -> None:
        node.end = len(self.nodes)
        node.text_end = len(self.texts)
        if node.tag in BLOCK_GAPS and not node.unseen:
            self._gap = max(self._gap, BLOCK_GAPS[node.tag])
            self._preformatted -= node.tag == "pre"
        if parent := node.parent:
            parent.size += node.size
            parent.link_size += node.link_size
            self._add_text(parent, node.element.tail)

    def _add_text(self, node: Node, raw: str | None) -> None:
        if not raw:
            return
        if not raw.isascii():
            raw = _NO_WIDTH.sub("", raw)
        string = raw.replace("\r\n", "\n") if self._preformatted else " ".join(raw.split())
        if not self._preformatted and raw[:1].isspace():
            self._gap = self._gap or Gap.SPACE
        if string:
            text = Text(node, string, self._gap)
            self.texts.append(text)
            node.size += text.size
            node.link_size += text.size if node.link else 0
            self._gap = Gap.SPACE if raw[-1].isspace() and not self._preformatted else Gap.NONE


def _emoticon_name(image: Node) -> str:
    source = image.get("src")
    if not (_EMOTICON.search(image.words) or _EMOTICON.search(source[:300])):
        return ""
    stem = re.search(r"/([a-z_]{2,20})\.\w+$", source[-40:])
    return (
        image.get("alt").strip() or image.get("title").strip() or (f":{stem[1]}:" if stem else "")
    )
