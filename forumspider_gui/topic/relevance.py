"""How near a page is to the subject, in the vector space model."""

import math
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from heapq import nlargest
from operator import itemgetter

from forumspider_gui.topic.gist import Gist, Lead, Visit
from forumspider_gui.topic.keywords import Keywords
from forumspider_gui.topic.meanings import Floats, meaning, nearest, rarity
from forumspider_gui.topic.words import is_han, is_stop_word

Vector = Mapping[str, float]

TITLE_SHARE = 0.8  # of the simple measure
PHRASE_WORD = 0.5  # a phrase's words count for something apart, too
RELATED_TERMS, RELATED_WEIGHT = 100, 0.7  # beside the keywords' 1
LIKED_WEIGHT, DISLIKED_WEIGHT = 0.5, 0.3  # Rocchio's feedback
FEEDBACK_TERMS = 40
KEPT_TERMS = 1000  # of a page; the rest weigh next to nothing
STRESSED_TERMS = 150


class Subject:
    """The keywords as vectors. `liked` and `disliked` are the terms of pages voted on."""

    def __init__(
        self, keywords: Keywords, liked: Sequence[Vector] = (), disliked: Sequence[Vector] = ()
    ) -> None:
        self.keywords = keywords
        self.plain = _keyword_vector(keywords)
        direction = meaning(self.plain)
        related = _related(direction, keywords.words)
        asked = _sum((1, self.plain), (RELATED_WEIGHT, related))
        pull, push = _centroid(liked), _centroid(disliked)
        # A disliked page has the keywords too, and they are not what is wrong with it.
        push = {term: weight for term, weight in push.items() if term not in self.plain}
        self.vector = _sum((1, asked), (LIKED_WEIGHT, pull), (-DISLIKED_WEIGHT, push))
        self.direction = meaning(_sum((1, self.plain), (LIKED_WEIGHT, pull))) if pull else direction

    def simple(self, gist: Gist) -> float:
        title, body = (dot(self.plain, normalised(part)) for part in (gist.title, gist.body))
        return TITLE_SHARE * title + (1 - TITLE_SHARE) * body

    def weighted(self, terms: Vector) -> float:
        return max(dot(self.vector, terms), 0.0)

    def visit(
        self, link_id: int, group: str, gist: Gist, leads: Sequence[tuple[int, str, Lead]]
    ) -> Visit:
        terms = _strongest(tf_idf(gist.weighted), KEPT_TERMS)
        stressed = {term: count * rarity(term) for term, count in gist.weighted.items()}
        return Visit(
            link_id,
            turn=0,
            group=group,
            terms=terms,
            heading=_strongest(tf_idf(gist.title), STRESSED_TERMS),
            opening=_strongest(tf_idf(gist.opening), STRESSED_TERMS),
            stressed=_strongest(normalised(stressed), STRESSED_TERMS),
            cosine=dot(self.plain, normalised(Counter(gist.body) + Counter(gist.title))),
            score=self.weighted(terms),
            leads=leads,
        )


def tf_idf(counts: Vector) -> Vector:
    return normalised({term: (1 + math.log(n)) * rarity(term) for term, n in counts.items()})


def normalised(vector: Vector) -> Vector:
    length = math.hypot(*vector.values()) or 1
    return {term: weight / length for term, weight in vector.items()}


def dot(few: Vector, many: Vector) -> float:
    return sum((weight * many.get(term, 0.0) for term, weight in few.items()), 0.0)


def _keyword_vector(keywords: Keywords) -> Vector:
    """Every keyword weighs the same, however common it is and however many words it has."""
    each = []
    for keyword in keywords.sought:
        words = [word for part in keyword.parts for word in part.split() if not is_stop_word(word)]
        whole = dict.fromkeys(keyword.parts, 1.0)
        each.append((1.0, normalised(dict.fromkeys(words, PHRASE_WORD) | whole)))
    return _sum(*each)


def _related(direction: Floats, words: Sequence[str]) -> Vector:
    """A page on birds may speak only of warblers and plumage."""
    found: dict[str, float] = {}
    for is_chinese in sorted({is_han(word) for word in words}) if direction.any() else ():
        near = nearest(direction, RELATED_TERMS, is_chinese=is_chinese)
        least = min(near.values())
        found |= {term: cosine - least for term, cosine in near.items() if term not in words}
    return normalised(found)


def _centroid(pages: Iterable[Vector]) -> Vector:
    return normalised(_strongest(_sum(*((1, page) for page in pages)), FEEDBACK_TERMS))


def _sum(*parts: tuple[float, Vector]) -> Vector:
    total: dict[str, float] = {}
    for share, vector in parts:
        for term, weight in vector.items():
            total[term] = total.get(term, 0.0) + share * weight
    return normalised(total)


def _strongest(vector: Vector, count: int) -> Vector:
    kept = nlargest(count, vector.items(), itemgetter(1))
    return {term: round(weight, 4) for term, weight in kept}
