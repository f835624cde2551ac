"""Match a user's keywords against text, in Chinese and in English."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby

from forumspider_gui.errors import ForumSpiderError
from forumspider_gui.topic.words import HAN, Splitter, is_han, is_stop_word, is_unspaced, tokens

SHORTEST_PHRASE = 4  # Chinese characters: anything shorter is one word, and is looked for whole
NEAR = 0.35  # the cosine from which a word is taken for a sign of a keyword's subject

# Chinese has no spaces within a phrase, so one between two characters separates, unless quoted.
_CHINESE_SPACE = re.compile(f'(["“][^"“”]+["”])|(?<=[{HAN}])\\s+(?=[{HAN}])')
_SEPARATOR = re.compile("[,;，；、\n]")


def split_keywords(text: str) -> tuple[str, ...]:
    """Commas separate keywords. Without any, spaces do, except inside quotation marks."""
    if _SEPARATOR.search(text):
        pieces = _SEPARATOR.split(_CHINESE_SPACE.sub(lambda found: found[1] or ",", text))
    else:
        pieces = re.findall('["“][^"“”]+["”]|\\S+', text)
    keywords = [" ".join(piece.strip().strip('"“”').split()) for piece in pieces]
    if text.strip() and not any(re.search(r"\w", keyword) for keyword in keywords):
        raise ForumSpiderError(f"The keywords {text.strip()!r} hold no word: type some, or none.")
    return tuple(dict.fromkeys(keyword for keyword in keywords if re.search(r"\w", keyword)))


@dataclass(frozen=True)
class Keyword:
    typed: str
    parts: tuple[str, ...]  # all must be found; a phrase is one part, of terms with spaces between

    @classmethod
    def of(cls, typed: str) -> "Keyword":
        """镜头推荐 is two words, and should find 推荐一个镜头 as a search engine would."""
        terms = [term for _, _, term in tokens(typed)]
        if any(is_han(term) and len(term) >= SHORTEST_PHRASE for term in terms):
            words = [word for _, _, word in Splitter().spans(typed) if not is_stop_word(word)]
            if words and all(len(word) > 1 for word in words):
                return cls(typed, tuple(words))
        parts = [" ".join(run) for _, run in groupby(terms, is_unspaced)]  # as in Python爬虫
        return cls(
            typed, tuple(parts) if parts and min(map(len, parts)) > 1 else (" ".join(terms),)
        )

    @property
    def says_something(self) -> bool:
        terms = " ".join(self.parts).split()
        if any(is_han(term) and len(term) > 1 for term in terms):
            terms = [word for _, _, word in Splitter().spans(self.typed)]
        return not all(map(is_stop_word, terms))

    def is_in(self, line: str) -> bool:
        """ "cat" finds "cats" but not "category". Chinese has no edges between words to respect."""
        return all(
            " " * (not is_unspaced(part)) + part + " " * (not is_unspaced(part[-1])) in line
            for part in self.parts
        )


class Keywords:
    """Texts match if they have any one keyword, every required word, and no excluded one."""

    def __init__(
        self, keywords: Iterable[str], required: Iterable[str] = (), excluded: Iterable[str] = ()
    ) -> None:
        self.wanted, self.required, self.excluded = (
            [keyword for keyword in map(Keyword.of, typed) if all(keyword.parts)]
            for typed in (keywords, required, excluded)
        )

    def match(self, texts: Iterable[str]) -> bool:
        if not (self.required or self.excluded):
            return not self.wanted or any(map(self._has_keyword, _lines(texts)))
        lines = list(_lines(texts))
        return not self._objection(lines) and (
            not self.wanted or any(map(self._has_keyword, lines))
        )

    def objection(self, texts: Iterable[str]) -> str:
        """Why the required and excluded words rule these texts out, if they do."""
        return self._objection(list(_lines(texts))) if self.required or self.excluded else ""

    def likelihood(self, title: str) -> float:
        """1 for a title with a keyword, less for one with a related word, and else 0."""
        [line] = _lines([title])
        if any(keyword.is_in(line) for keyword in self.excluded):
            return 0.0
        if not self.sought or any(keyword.is_in(line) for keyword in self.sought):
            return 1.0
        terms = [term for _, _, term in self.splitter.spans(title) if not is_stop_word(term)]
        nearest = self._nearest(terms)
        return min(nearest, 0.9) if nearest >= NEAR else 0.0

    def are_signs(self, terms: Sequence[str]) -> bool:
        """Whether any of these terms is a keyword, or is related to one."""
        return bool(self.words) and (
            not set(terms).isdisjoint(self.words) or self._nearest(terms) >= NEAR
        )

    def _nearest(self, terms: Sequence[str]) -> float:
        from forumspider_gui.topic.meanings import vectors_of  # numpy loads slowly

        return float((vectors_of(terms) @ vectors_of(self.words).T).max(initial=0))

    @cached_property
    def sought(self) -> list[Keyword]:
        return list(dict.fromkeys((*self.wanted, *self.required)))

    @cached_property
    def words(self) -> list[str]:
        """The single terms of what is sought."""
        terms = (term for each in self.sought for part in each.parts for term in part.split())
        return [term for term in dict.fromkeys(terms) if not is_stop_word(term)]

    @cached_property
    def splitter(self) -> Splitter:
        return Splitter(self.words)

    def _has_keyword(self, line: str) -> bool:
        return any(keyword.is_in(line) for keyword in self.wanted)

    def _objection(self, lines: list[str]) -> str:
        for keyword in self.excluded:
            if any(map(keyword.is_in, lines)):
                return f"It has the excluded word “{keyword.typed}”."
        for keyword in self.required:
            if not any(map(keyword.is_in, lines)):
                return f"It lacks the required word “{keyword.typed}”."
        return ""


def _lines(texts: Iterable[str]) -> Iterator[str]:
    return (f" {' '.join(term for _, _, term in tokens(text))} " for text in texts)
