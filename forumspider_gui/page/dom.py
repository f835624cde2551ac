"""The page as the rest of the analysis sees it: visible nodes and texts, in reading order."""

import re
from collections.abc import Iterator
from functools import cached_property
from html import unescape
from urllib.parse import quote

from forumspider_gui.page.building import build
from forumspider_gui.page.filtering import Filter
from forumspider_gui.page.nodes import BLOCK_GAPS, HEADINGS, Gap, Node, Text
from forumspider_gui.page.soup import all_text, parse
from forumspider_gui.page.styles import Hiding, on_screen, read_style_sheet
from forumspider_gui.urls.normal import resolve

__all__ = ["BLOCK_GAPS", "HEADINGS", "Gap", "Node", "Page", "Text"]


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
        self.nodes, self.texts, self.links = build(self.tree, Filter(hiding))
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
        """Each link's address, text and node. A hidden one has no node; a large menu's have its."""
        visible = {link.element: link for link in self.links}
        menus = {a: node for node in self.nodes if node.is_folded for a in node.element.iter("a")}
        for element in self.tree.iter("a"):
            href = element.get("href", "").strip()
            if href and href[0] != "#" and (url := self.address(href)):
                node = visible.get(element)
                yield (
                    url,
                    self.line_of(node) if node else all_text(element),
                    node or menus.get(element),
                )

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
