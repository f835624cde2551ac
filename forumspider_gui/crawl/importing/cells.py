"""Every sort of file is read as sheets of cells. This finds the addresses in a cell."""

import html
import re
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Any

from forumspider_gui.errors import ForumSpiderError
from forumspider_gui.urls import typed

_REST = r"""[^\s"<>“”\\\x00-\x1f]"""
_FOUND = re.compile(
    # One address ends where a list's comma begins another, and a sentence's full stop ends any.
    rf"(?:https?[:：][/／]{{2}}|(?<![\w@./\\:-])(?=(?P<host>(?:[a-z0-9-]{{1,63}}\.){{1,8}}[a-z0-9-]+)"
    rf"(?![a-z0-9@_])))(?:(?![,;|](?:https?://|www\.)|[，；。、）】》」]){_REST})+",
    re.IGNORECASE,
)
_NUMERIC_HOST = re.compile(r"\d+(\.\d+){3}[:/]")
_TRIED = re.compile(r"(?i)\bh[tps]{2,5}[:;/]|://|\bwww\.")
_CUT_SHORT = re.compile(r"\.\.\.|…")
_ENTITY = re.compile(r"&amp;|&#38;")


@dataclass(frozen=True)
class Cell:
    text: str = ""
    link: str = ""  # where a click on it leads

    @cached_property
    def addresses(self) -> list[str]:
        """As they are written, so that one without a scheme can still be tried under both.

        A spreadsheet keeps a cell's old link when a whole address is typed over it.
        """
        shown, linked = _addresses_in(self.text), _addresses_in(self.link.replace(" ", "%20"))
        is_whole = any("://" in each for each in shown) and not _CUT_SHORT.search(self.text)
        return shown if is_whole or not linked else linked

    @property
    def is_blank(self) -> bool:
        return not (self.text.strip() or self.link)

    @property
    def is_bare(self) -> bool:
        """It holds an address, and is not a sentence that mentions one."""
        return bool(self.addresses) and (bool(self.link) or len(self.text.split()) == 1)

    @property
    def is_mistyped(self) -> bool:
        return not self.addresses and _TRIED.search(self.text) is not None


@dataclass(frozen=True)
class Sheet:
    name: str
    rows: list[list[Cell]]


def _addresses_in(text: str) -> list[str]:
    found = []
    for match in _FOUND.finditer(_ENTITY.sub(lambda entity: html.unescape(entity[0]), text)):
        piece = _trimmed(match[0])
        if match["host"] is None or _is_site(match["host"], piece):
            try:
                typed.addresses(piece)
            except ForumSpiderError:
                continue
            found.append(piece)
    return found


def _trimmed(piece: str) -> str:
    """Without the end of the sentence or the bracket around it."""
    piece = piece.rstrip(".,;:!'’")
    for opening, closing in ("()", "[]", "{}"):
        if piece.endswith(closing) and piece.count(closing) > piece.count(opening):
            return _trimmed(piece.removesuffix(closing))
    return piece


def _is_site(host: str, piece: str) -> bool:
    """Among other cells, a dot is not enough: 12.50, J.Smith and photo.jpg have one too."""
    if piece.lower().startswith("www.") or _NUMERIC_HOST.match(piece):
        return True
    is_alone = piece[len(host) : len(host) + 1] in ("", "/", ":", "?")
    return is_alone and bool(_suffixes().publicsuffix(host.rpartition(".")[2]))


@cache
def _suffixes() -> Any:
    from publicsuffixlist import PublicSuffixList

    return PublicSuffixList(accept_unknown=False)
