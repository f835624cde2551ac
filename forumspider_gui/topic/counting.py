"""Count a page's terms by where they stand, and gather the words of each of its links."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from urllib.parse import unquote_to_bytes

from forumspider_gui.topic.gist import Anchor, Gist, Lead, Passage, Zone
from forumspider_gui.topic.keywords import Keywords
from forumspider_gui.topic.words import is_han, is_stop_word
from forumspider_gui.urls.normal import parameters, split

WEIGHTS = {
    Zone.TITLE: 5.0,
    Zone.HEADING: 4.0,
    Zone.SUBHEADING: 2.0,
    Zone.META: 2.0,
    Zone.BOLD: 1.5,
    Zone.BODY: 1.0,
}
OPENING_TERMS, OPENING_WEIGHT = 60, 3.0  # about the first hundred words, stop words included
CONTEXT_TERMS = 5  # on each side of a link: about eight words
LONGEST_NAME = 24  # terms; a card's whole text may be its link
MOST_TEXT = 200_000  # characters; jieba takes a second for so many, and a subject shows sooner

_SCRIPT = re.compile(r"(^|(?<=/))(index|default|view\w*|show\w*)\.\w+$|\.[a-z]{3,5}$")
_CAMEL = re.compile(r"(?<=[a-z]{2})(?=[A-Z][a-z])")


class Terms:
    """Splits text as the keywords need: a phrase, or a keyword inside a longer word, is a term."""

    def __init__(self, keywords: Keywords) -> None:
        self._splitter = keywords.splitter
        self._within = [word for word in keywords.words if is_han(word)]
        parts = (part for keyword in keywords.sought for part in keyword.parts)
        self._phrases = [part for part in parts if " " in part]
        self.in_address = lru_cache(maxsize=1 << 14)(self._in_address)

    def of(self, text: str) -> list[str]:
        words = [term for _, _, term in self._splitter.spans(text)]
        terms = [word for word in words if not is_stop_word(word)]
        for inner in self._within:
            terms += [inner for word in words if inner in word and inner != word]
        if self._phrases:
            line = f" {' '.join(words)} "
            for phrase in self._phrases:
                terms += [phrase] * line.count(f" {phrase} ")
        return terms

    def _in_address(self, url: str) -> list[str]:
        """The words of its last part: the folders above are the same for many pages."""
        _, path, query = split(url)
        segments = [part for part in _SCRIPT.sub("", path).split("/") if part.strip("0123456789")]
        values = [part.partition("=")[2] for part in parameters(query)]
        text = _CAMEL.sub(" ", _unescaped(" ".join((*segments[-1:], *values))))
        return [term for term in self.of(text) if len(term) > 1 and not re.search(r"\d", term)]


def gist_of(passages: Sequence[Passage], anchors: Sequence[Anchor], terms: Terms) -> Gist:
    each = _terms_of_each(passages, terms)
    title: Counter[str] = Counter()
    body: list[str] = []
    weighted: dict[str, float] = {}
    places = []
    for passage, found in zip(passages, each, strict=True):
        places.append(len(body))
        if passage.zone is Zone.OUTSIDE:
            continue
        weight, early = WEIGHTS[passage.zone], 0
        if passage.zone is Zone.TITLE:
            title.update(found)
        elif passage.zone is not Zone.META:
            early = OPENING_TERMS - len(body)
            body += found
        for index, term in enumerate(found):
            gain = max(weight, OPENING_WEIGHT) if index < early else weight
            weighted[term] = weighted.get(term, 0.0) + gain
    leads = []
    for anchor in anchors:
        own, shown = terms.of(anchor.text)[:LONGEST_NAME], anchor.passages
        name = list(dict.fromkeys((*own, *terms.in_address(anchor.url))))[:LONGEST_NAME]
        context = _context(passages, each, shown) if shown else []
        place = places[shown.start] if shown else len(body)
        leads.append(Lead(anchor.url, anchor.text, own, name, context, place, anchor.is_noise))
    return Gist(title, Counter(body[:OPENING_TERMS]), Counter(body), weighted, leads)


def _terms_of_each(passages: Sequence[Passage], terms: Terms) -> list[list[str]]:
    each, left = [], MOST_TEXT
    for passage in passages:
        text = passage.text if passage.zone is Zone.TITLE else passage.text[: max(left, 0)]
        each.append(terms.of(text) if text else [])
        left -= len(text)
    return each


def _context(passages: Sequence[Passage], each: Sequence[list[str]], link: range) -> list[str]:
    before: list[str] = []
    for index in range(link.start, max(link.start - 2 * CONTEXT_TERMS, 0), -1):
        if passages[index].starts_block or len(before) >= CONTEXT_TERMS:
            break
        before[:0] = each[index - 1][-CONTEXT_TERMS:]
    after: list[str] = []
    for index in range(link.stop, min(link.stop + 2 * CONTEXT_TERMS, len(passages))):
        if passages[index].starts_block or len(after) >= CONTEXT_TERMS:
            break
        after += each[index][:CONTEXT_TERMS]
    return before[-CONTEXT_TERMS:] + after[:CONTEXT_TERMS]


def _unescaped(text: str) -> str:
    """Older Chinese sites escape their addresses in GBK."""
    raw = unquote_to_bytes(text)
    try:
        return raw.decode()
    except UnicodeDecodeError:
        return raw.decode("gb18030", "ignore")
