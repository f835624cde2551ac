"""Turn what a user pasted into web addresses, or say plainly why it is none."""

import re
import unicodedata
from collections.abc import Iterable, Iterator

from forumspider_gui.errors import ForumSpiderError
from forumspider_gui.urls.normal import host_of, resolve, without_credentials, without_fragment
from forumspider_gui.urls.routes import as_query

# Enough to recognise the text in a message, and short enough for one line.
QUOTED_LENGTH = 60

_EXAMPLE = "https://forum.example.com/"
_FULL_WIDTH = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)} | {ord("。"): ord(".")}
_BRACKETS = dict(zip("([<“‘«《「『【（", ")]>”’»》」』】）", strict=True))
_QUOTES = "\"'`"
_SENTENCE_MARKS = ",;，；、。"
# Commas and semicolons also occur inside addresses, so they part two only before a new one.
_BETWEEN = re.compile(
    r"\s+|[,;](?=[\"'<]?(?:https?://|www\.))|[，；、](?=[\"'<“]?(?:https?[:：]|[a-z0-9-]+[.。]))",
    re.IGNORECASE,
)
_FRONT = re.compile(r"(?:\w+[:：][/／]+)?[^/／?？#]*[/／?？]?")
_SCHEME = re.compile(r"([a-z][a-z0-9+-]*):(?!\d+(?:[/?#]|$))", re.IGNORECASE)
_BROKEN_SCHEME = re.compile(r"(?:https?:/*https?:|[a-z]{2,6}[;.]?//|https?[;/]|:/)", re.IGNORECASE)
_MISTYPED_HTTP = re.compile(r"[htps]{2,6}")
_PATH = re.compile(r"file:|[a-z]:[\\/]|\\|~|\.{1,2}[\\/]|/(?!/)", re.IGNORECASE)
_FILE_NAME = re.compile(r".*\.(html?|php|aspx?|txt|csv|xlsx?|docx?|pdf|exe|fspider)", re.IGNORECASE)
_LOCAL = re.compile(r"\d+(\.\d+){3}|\[[0-9a-f:.]+\]|(.+\.)?localhost", re.IGNORECASE)
_HOST = re.compile(r"(?:[a-z0-9_-]{1,63}\.)*[a-z0-9_-]{1,63}\.?|\[.+\]")
_PORT = re.compile(r":(\d+)$")


def addresses(text: str) -> list[str]:
    """The absolute addresses in the text, in order and each once."""
    found = [_address(piece)[0] for piece in _pieces(text)]
    if not found:
        raise ForumSpiderError(f"No address was given: paste one such as {_EXAMPLE}.")
    return list(dict.fromkeys(found))


def plain_http_twin(typed_text: str, url: str) -> str | None:
    """The http:// form of `url` if its https:// was only our guess at `typed_text`, else None."""
    return "http://" + url.removeprefix("https://") if url in _guesses(typed_text) else None


def seeds(text: str) -> tuple[list[str], list[str]]:
    """The addresses as a crawl keeps them, and those of them whose https:// is a guess.

    A crawl's file gets passed around, so no password goes into it.
    """
    kept = {url: without_credentials(without_fragment(as_query(url))) for url in addresses(text)}
    guesses = _guesses(text)
    return list(dict.fromkeys(kept.values())), [kept[url] for url in kept if url in guesses]


def _guesses(text: str) -> set[str]:
    """The addresses in the text whose https:// is only our guess."""
    found = [_address(piece) for piece in _pieces(text)]
    return {url for url, _ in found} - {url for url, is_guessed in found if not is_guessed}


def by_site(urls: Iterable[str]) -> list[list[str]]:
    """Absolute addresses, in groups of one host each."""
    groups: dict[str, list[str]] = {}
    for url in urls:
        groups.setdefault(host_of(url).removeprefix("www."), []).append(url)
    return list(groups.values())


def _pieces(text: str) -> Iterator[str]:
    # Cf holds the zero-width characters, direction marks and BOM that chat programs add.
    visible = "".join(
        character
        for character in text
        if character.isspace() or unicodedata.category(character) not in ("Cf", "Cc", "Cs")
    )
    for piece in _BETWEEN.split(visible):
        if bare := _unwrapped(piece):
            yield _half_width(bare)


def _unwrapped(piece: str) -> str:
    """The piece without the quotes, brackets and punctuation of the text it was copied from."""
    while piece := piece.strip(_SENTENCE_MARKS):
        first, last = piece[0], piece[-1]
        if first in _QUOTES or (first in _BRACKETS and not re.match(r"\[[0-9a-f]*:", piece)):
            piece = piece[1:].rstrip(".").removesuffix(_BRACKETS.get(first, first))
        elif last == '"' or any(
            last == closing and opening not in piece for opening, closing in _BRACKETS.items()
        ):
            piece = piece[:-1]
        else:
            break
    return piece


def _half_width(piece: str) -> str:
    """Undo a Chinese keyboard. In an otherwise ordinary address, a path's ：or ？ is meant."""
    front = _FRONT.match(piece)
    if front and front[0] != front[0].translate(_FULL_WIDTH):
        return piece.translate(_FULL_WIDTH)
    return piece


def _address(piece: str) -> tuple[str, bool]:
    """The absolute address, and whether its https:// is a guess."""
    if _PATH.match(piece):
        raise _refusal(piece, "is a file or folder on this computer, not a web address")
    scheme = match[1].lower() if (match := _SCHEME.match(piece)) else None
    if _BROKEN_SCHEME.match(piece) or (
        scheme not in (None, "http", "https") and _MISTYPED_HTTP.fullmatch(scheme or "")
    ):
        raise _refusal(piece, "has a mistyped beginning: it should start with http:// or https://")
    if scheme in ("http", "https"):
        return _checked(piece, piece), False
    if scheme and scheme != "localhost":
        raise _refusal(piece, f"starts with {scheme}:, but only http:// and https:// can be read")

    rest = piece.removeprefix("//")
    authority = re.split(r"[/?#]", rest)[0]
    name = _PORT.sub("", authority)
    port = int(match[1][:6]) if (match := _PORT.search(authority)) else None
    local = bool(_LOCAL.fullmatch(name))
    if "@" in name:
        raise _refusal(piece, "looks like an e-mail address, not a web address")
    if _FILE_NAME.fullmatch(name) or "\\" in name:
        raise _refusal(piece, "looks like the name of a file, not a web address")
    if not (local or port or _is_domain(name)):
        raise _refusal(piece, f"is not a web address: paste one such as {_EXAMPLE}")
    secure = port == 443 or (port is None and not local)
    return _checked(("https://" if secure else "http://") + rest, piece), secure and port is None


def _is_domain(name: str) -> bool:
    front, _, ending = name.rstrip(".").rpartition(".")
    if not front or len(ending) < 2 or not ending[0].isalpha():
        return False
    if ending.isascii():
        return True
    # Two Chinese sentences also have a 。 between them, so here the ending must be a real one.
    from publicsuffixlist import PublicSuffixList

    return bool(PublicSuffixList(accept_unknown=False).publicsuffix(ending))


def _checked(address: str, piece: str) -> str:
    url = resolve("about:blank", address)
    if url is None or not _HOST.fullmatch(_PORT.sub("", host_of(url))):
        raise _refusal(piece, "has a missing or mistyped site name or port number")
    return url


def _refusal(piece: str, reason: str) -> ForumSpiderError:
    shown = piece if len(piece) <= QUOTED_LENGTH else piece[:QUOTED_LENGTH] + "…"
    return ForumSpiderError(f"“{shown}” {reason}.")
