"""What a user has typed into a search box: as a query of the index, and as marks on a text."""

import re
from dataclasses import dataclass
from functools import cached_property, lru_cache

from forumspider_gui.store.search.folding import DIGIT, LETTER, fold, origins, tokens

Pieces = tuple[tuple[str, bool], ...]  # of a text, each with whether it is a hit

# A word finds those that begin with it, unless it is so short that it would find too many.
# A number does only if it is long enough to be a code: 100 is not 1000.
_BEGINNING = re.compile(f"{LETTER}{{3,}}|{DIGIT}{{5,}}")
# These three are as they are after folding.
_QUOTE = "＂"
_SEPARATORS = re.compile("[ ，、；]+")
_SENTENCE_ENDS = "．。！？："
EXCERPT_LEAD, EXCERPT_LENGTH = 40, 240  # characters: more than two lines of a card can show


@dataclass(frozen=True)
class Term:
    tokens: tuple[str, ...]
    is_open: bool = False  # its last token may go on

    def pattern(self) -> str:
        parts = []
        for token in self.tokens:
            run = next((each for each in (LETTER, DIGIT) if re.match(each, token)), None)
            parts.append(f"(?<!{run}){token}(?!{run})" if run else re.escape(token))
        if self.is_open:
            parts[-1] = f"(?<!{run}){self.tokens[-1]}{run}*"
        return " *".join(parts)


@dataclass(frozen=True)
class Query:
    terms: tuple[Term, ...] = ()

    def __bool__(self) -> bool:
        return bool(self.terms)

    @property
    def match(self) -> str:
        """For FTS5. Folding has left no ASCII mark, so nothing typed can be taken for syntax."""
        return " AND ".join(f'"{" ".join(t.tokens)}"{"*" * t.is_open}' for t in self.terms)

    def spans(self, text: str) -> list[tuple[int, int]]:
        """Where the terms stand in a text, in order. Those that touch are joined."""
        if not self.terms:
            return []
        folded = fold(text)
        found = sorted(hit.span() for each in self._patterns for hit in each.finditer(folded))
        places = origins(text) if found else ()
        spans: list[tuple[int, int]] = []
        for first, last in found:
            start, end = places[first], places[last - 1] + 1
            if spans and start <= spans[-1][1]:
                start, end = spans[-1][0], max(end, spans.pop()[1])
            spans.append((start, end))
        return spans

    def pieces(self, text: str) -> Pieces:
        return _cut(text, self.spans(text), 0, len(text))

    def excerpt(self, text: str) -> Pieces:
        """On one line, from a little before the first hit."""
        text = " ".join(text.split())
        spans = self.spans(text)
        start = max(0, spans[0][0] - EXCERPT_LEAD) if spans else 0
        end = min(len(text), start + EXCERPT_LENGTH)
        pieces = _cut(text, spans, start, end)
        if start:
            pieces = ("…" + pieces[0][0], False), *pieces[1:]
        return (*pieces, ("…", False)) if end < len(text) else pieces

    @cached_property
    def _patterns(self) -> list[re.Pattern[str]]:
        return [re.compile(term.pattern()) for term in self.terms]


@lru_cache(maxsize=16)
def parse(typed: str) -> Query:
    """Every word must be there. What stands in quotes is a phrase, of whole words."""
    folded, terms = fold(typed), []
    for number, part in enumerate(folded.split(_QUOTE)):
        if number % 2:
            terms.append(Term(tuple(tokens(part))))
            continue
        for word in filter(None, _SEPARATORS.split(part)):
            own = tokens(word.rstrip(_SENTENCE_ENDS) or word)
            terms.append(Term(tuple(own), bool(_BEGINNING.match(own[-1]))))
    terms = [term for term in terms if term.tokens]
    if not terms and (marks := tokens(folded)):  # nothing but quotes and commas: look for those
        terms = [Term(tuple(marks))]
    return Query(tuple(dict.fromkeys(terms)))


def _cut(text: str, spans: list[tuple[int, int]], start: int, end: int) -> Pieces:
    pieces = []
    for first, last in spans:
        if first < end:
            pieces += [(text[start:first], False), (text[first : min(last, end)], True)]
            start = last
    pieces.append((text[start:end], False))
    return tuple(piece for piece in pieces if piece[0])
