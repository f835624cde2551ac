"""What words mean, as vectors that lie near for related words, and how rare each word is.

English and Chinese share one space. benchmarks/train_meanings.py makes the tables.
"""

import math
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache, lru_cache

import numpy as np
from numpy.typing import NDArray

from forumspider_gui.about import resource
from forumspider_gui.topic.words import is_han

Floats = NDArray[np.float32]

DIMENSIONS = 128
STEP = 0.335  # between the 16 levels that lose least of a normally distributed number
RAREST = 50_000  # the rank given to every rarer word, and to unknown ones
EVERYWHERE = 50  # by Zipf's law, a word of rank r is on about one page in r / 50
NUMBER_RARITY = 1.0  # years and counts are many, and say little of a subject


@dataclass(frozen=True)
class _Table:
    ranks: dict[str, int]  # commonest first
    vectors: NDArray[np.uint8]  # two numbers to a byte


@cache
def _table(is_chinese: bool) -> _Table:
    path = resource("words", f"meanings-{'zh' if is_chinese else 'en'}.npz")
    with np.load(path, allow_pickle=False) as arrays:
        terms = arrays["terms"].tobytes().decode().split("\n")
        return _Table({term: rank for rank, term in enumerate(terms)}, arrays["vectors"])


def packed(vectors: Floats) -> NDArray[np.uint8]:
    levels = np.floor(unit(vectors) * math.sqrt(DIMENSIONS) / STEP + 8).clip(0, 15).astype(np.uint8)
    pairs: NDArray[np.uint8] = levels[:, : DIMENSIONS // 2] << 4 | levels[:, DIMENSIONS // 2 :]
    return pairs


def unit(vectors: Floats) -> Floats:
    """Each at length 1, or 0 if it is 0."""
    lengths = np.sqrt(np.einsum("...i,...i", vectors, vectors))[..., None]
    scaled: Floats = vectors / np.maximum(lengths, np.float32(1e-9))
    return scaled


@lru_cache(maxsize=1 << 16)
def rarity(term: str) -> float:
    """The inverse document frequency in the language at large, which no crawl can wear down."""
    if term[0].isdigit():
        return NUMBER_RARITY
    rank = _table(is_han(term)).ranks.get(term, RAREST)
    return math.log(2 + min(rank, RAREST) / EVERYWHERE)


def vectors_of(terms: Iterable[str]) -> Floats:
    """A unit vector for each term, or zeros. An unknown Chinese word takes after its characters."""
    terms = list(terms)
    vectors = np.zeros((len(terms), DIMENSIONS), np.float32)
    scripts = [is_han(term) for term in terms]
    for is_chinese in set(scripts):
        table = _table(is_chinese)
        ranks = np.array([table.ranks.get(term, -1) for term in terms])
        vectors[ranks >= 0] = _unpacked(table.vectors[ranks[ranks >= 0]])
        for place in np.flatnonzero((ranks < 0) & scripts) if is_chinese else ():
            if len(terms[place]) > 1:
                vectors[place] = unit(vectors_of(terms[place]).sum(axis=0))
    return vectors


def meaning(weights: Mapping[str, float]) -> Floats:
    """The direction of several weighted terms together."""
    total: Floats = np.fromiter(weights.values(), np.float32) @ vectors_of(weights)
    return unit(total)


def nearest(direction: Floats, count: int, *, is_chinese: bool) -> dict[str, float]:
    """The terms of one language that lie nearest, with their cosines, nearest first."""
    table = _table(is_chinese)
    parts = np.array_split(table.vectors, 16)  # unpacked all at once they would take 35 MB
    cosines = np.concatenate([_unpacked(part) @ direction for part in parts])
    terms = list(table.ranks)
    return {terms[rank]: float(cosines[rank]) for rank in np.argsort(-cosines)[:count]}


def _unpacked(rows: NDArray[np.uint8]) -> Floats:
    return unit(np.hstack((rows >> 4, rows & 15)).astype(np.float32) - np.float32(7.5))
