"""Translate a finished English message, by finding the templates that it was made from.

A template's gaps are numbered. Its translation says what each holds: `{1}` is kept as it is (an
address, a title), `{1:n}` is a number, and `{1:t}` is another phrase, translated in its turn.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import islice

GAP = re.compile(r"\{(\d+)(?::([nt]))?\}")
LONGEST_MESSAGE = 1500  # no message of ours is longer, and the search is not linear
MOST_FITS = 40  # of one template to one text; only a title full of our own words has more
NESTING_COST = 0.01  # breaks a tie: what follows a semicolon or a full stop belongs far outside

_NUMBER = re.compile(r"-?\d[\d,.]*%?")
# Where the engine joins two phrases, and what Chinese puts there.
_JOINT = re.compile(r"(?<=[.?!]) |; |, or | or | and |, ")
_JOINTS = {
    "": "",
    " ": "",
    "; ": "；",
    ", or ": "，或",
    " or ": "或",
    " and ": "和",
    ", ": "，",
}


@dataclass(frozen=True, slots=True)
class _Template:
    words: tuple[str, ...]  # what stands before, between and after the gaps
    kinds: Mapping[int, str]
    translation: str
    clue: str  # its longest run of words


@dataclass(frozen=True, slots=True)
class _Reading:
    explained: float  # characters of the English that templates account for
    text: str


class Phrasebook:
    def __init__(self, translations: Mapping[str, str]) -> None:
        self._templates = [_template(*pair) for pair in translations.items()]
        # A template that opens with a space or a sign is a clause, added to the end of another.
        clauses = [
            each.words[0] for each in self._templates if each.words[0].startswith((" ", ";", ","))
        ]
        self._clause = re.compile(
            "|".join(f"(?<=.)(?={re.escape(words)})" for words in clauses) or "(?!)"
        )
        self._read = lru_cache(maxsize=4096)(self._best_reading)
        self._fit = lru_cache(maxsize=4096)(self._best_fit)

    def told(self, message: str, *keep: str) -> str:
        """What no template explains stays as it is. So does each of `keep`, whatever it says."""
        if not self._templates or len(message) > LONGEST_MESSAGE:
            return message
        # Lone surrogates stand in, because no decoded text has one.
        stand_ins = dict(enumerate(sorted(filter(None, keep), key=len, reverse=True), start=0xD800))
        for code, text in stand_ins.items():
            message = message.replace(text, chr(code), 1)
        lines = (self._read(line).text for line in message.split("\n"))
        return "\n".join(lines).translate(stand_ins)

    def _best_reading(self, text: str) -> _Reading:
        best = self._fit(text)
        for joint in (*_JOINT.finditer(text), *self._clause.finditer(text)):
            head = self._fit(text[: joint.start()])
            if head.explained or not joint.start():
                rest = self._read(text[joint.end() :])
                explained = head.explained + rest.explained + len(joint[0]) * bool(rest.explained)
                if explained > best.explained:
                    link = _JOINTS[joint[0]] if rest.explained else joint[0]
                    best = _Reading(explained, head.text + link + rest.text)
        return best

    def _best_fit(self, text: str) -> _Reading:
        best = self._fit_as_it_is(text)
        if not best.explained and text[:1].isupper():  # a phrase that opens a sentence
            lowered = self._best_fit(text[0].lower() + text[1:]) if text[0].isascii() else best
            best = lowered if lowered.explained > 0 else best
        # The engine adds and drops full stops as it builds one sentence into another.
        if text.endswith("."):
            other = self._fit_as_it_is(text[:-1])
            other = _Reading(other.explained, other.text + "。")
        else:
            other = self._fit_as_it_is(text + ".")
            other = _Reading(other.explained - 1, other.text.removesuffix("。").removesuffix("."))
        return other if other.explained > best.explained else best

    def _fit_as_it_is(self, text: str) -> _Reading:
        best = _Reading(0, text)
        for template in self._templates:
            if template.clue in text and text.startswith(template.words[0]):
                fits = _fits(text[len(template.words[0]) :], template.words[1:])
                for gaps in islice(fits, MOST_FITS):
                    reading = self._fill(template, gaps, len(text))
                    if reading and reading.explained > best.explained:
                        best = reading
        return best

    def _fill(self, template: _Template, gaps: Sequence[str], length: int) -> _Reading | None:
        explained: float = sum(map(len, template.words))
        said = {}
        for number, gap in enumerate(gaps, start=1):
            kind = template.kinds.get(number)
            if kind == "n":
                if not _NUMBER.fullmatch(gap):
                    return None
                explained += len(gap)
            elif kind == "t" and len(gap) < length - 1:  # shorter, or a full stop could loop
                inner = self._read(gap)
                breaks = gap.count("; ") + gap.count(". ") if inner.explained else 0
                explained, gap = explained + inner.explained - NESTING_COST * breaks, inner.text
            said[number] = gap
        return _Reading(explained, GAP.sub(lambda gap: said[int(gap[1])], template.translation))


def _template(source: str, translation: str) -> _Template:
    words = tuple(GAP.split(source)[::3])
    kinds = {int(number): kind for number, kind in GAP.findall(translation)}
    return _Template(words, kinds, translation, max(words, key=len))


def _fits(text: str, words: Sequence[str]) -> Iterator[tuple[str, ...]]:
    """Each way to read `text` as a gap, the first words, a gap, the next words, and so on."""
    if not words:
        if not text:
            yield ()
    elif len(words) == 1:
        if text.endswith(words[0]):
            yield (text[: len(text) - len(words[0])],)
    else:
        # Two gaps with nothing between them part where a clause could begin.
        for found in re.finditer(re.escape(words[0]) or r"^|$|(?=[;,.] | \()|(?<=\. )|(?= )", text):
            for rest in _fits(text[found.end() :], words[1:]):
                yield (text[: found.start()], *rest)
