"""Judge what sort of page this is: an article, a thread, a product or a list."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum, auto
from functools import cache
from typing import Self

import numpy as np

from forumspider_gui.page.learned.signs import Signs
from forumspider_gui.page.learned.trees import Arrays, Floats, Trees, load_weights

FOREST_SHARE = 2 / 3  # of the verdict; the words have the rest
TELLING = 3.0  # a word of the address or the title counts as so many others


class Genre(StrEnum):
    ARTICLE = auto()
    THREAD = auto()
    PRODUCT = auto()
    LIST = auto()
    OTHER = auto()  # such as a company's page about its services


Odds = dict[Genre, float]


def word_values(words: Iterable[str]) -> Floats:
    """Scaled so that a page of many words counts no more than one of few."""
    values = np.array([TELLING if word[0] in "/^" else 1 for word in words], dtype=np.float32)
    scaled: Floats = values / max(float(np.linalg.norm(values)), 1)
    return scaled


@dataclass(frozen=True)
class GenreModel:
    """A forest over the numbers and a linear model over the words. They err on different pages."""

    forest: Trees
    places: dict[str, int]
    weights: Floats  # a row for each word, and a last one that always counts

    @classmethod
    def from_arrays(cls, arrays: Arrays) -> Self:
        places = {word: place for place, word in enumerate(arrays["words"].tolist())}
        weights = arrays["words.weights"].astype(np.float32)
        return cls(Trees.from_arrays(arrays, "forest"), places, weights)

    def odds(self, signs: Signs) -> Odds:
        [by_numbers] = self.forest.predict(np.array([signs.numbers], dtype=np.float32))
        known = sorted(signs.words & self.places.keys())
        rows = self.weights[[self.places[word] for word in known]]
        by_words = np.exp(word_values(known) @ rows + self.weights[-1])
        odds = FOREST_SHARE * by_numbers + (1 - FOREST_SHARE) * by_words / by_words.sum()
        return dict(zip(Genre, map(float, odds), strict=True))


@cache
def genre_model() -> GenreModel:
    return GenreModel.from_arrays(load_weights("genre"))
