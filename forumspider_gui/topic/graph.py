"""The pages that a topic crawl has in mind and their links, as arrays that are quick to score."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, DTypeLike, NDArray

from forumspider_gui.topic.gist import Lead, Visit
from forumspider_gui.topic.meanings import DIMENSIONS, Floats, meaning, rarity, vectors_of

Numbers = NDArray[np.float64]
Indexes = NDArray[np.intp]

MOST_NAME_TERMS = 32  # kept for one address, over all the anchors that lead to it


class Column:
    """An array that grows at its end."""

    def __init__(self, kind: DTypeLike = np.intp, *shape: int) -> None:
        self._room: NDArray[Any] = np.zeros((64, *shape), kind)
        self._size = 0

    def extend(self, values: ArrayLike) -> None:
        new = np.asarray(values, self._room.dtype).reshape(-1, *self._room.shape[1:])
        end = self._size + len(new)
        if end > len(self._room):
            self._room = np.resize(self._room, (end + end // 2, *self._room.shape[1:]))
        self._room[self._size : end], self._size = new, end

    @property
    def all(self) -> NDArray[Any]:
        return self._room[: self._size]


class Bags:
    """A sparse matrix: which terms each row has, and with what weight."""

    def __init__(self) -> None:
        self.rows, self.terms, self.weights = Column(), Column(), Column(np.float64)

    def extend(self, rows: ArrayLike, terms: ArrayLike, weights: ArrayLike) -> None:
        self.rows.extend(rows)
        self.terms.extend(terms)
        self.weights.extend(weights)

    def by_row(self, of_terms: Numbers, size: int) -> Numbers:
        return total(self.rows.all, of_terms[self.terms.all] * self.weights.all, size)

    def by_term(self, of_rows: Numbers, size: int) -> Numbers:
        return total(self.terms.all, of_rows[self.rows.all] * self.weights.all, size)


def total(places: Indexes, values: ArrayLike, size: int) -> Numbers:
    return np.bincount(places, np.asarray(values, np.float64), size).astype(np.float64, copy=False)


def greatest(places: Indexes, values: ArrayLike, size: int, floor: float = 0.0) -> Numbers:
    most = np.full(size, floor)
    np.maximum.at(most, places, np.asarray(values, np.float64))
    return most


class Graph:
    """A node is an address, a page is a node that has been read, and an edge is a page's link."""

    def __init__(self) -> None:
        self.visits: list[Visit] = []
        self.vocabulary: dict[str, int] = {}
        self.rarities = Column(np.float64)
        self.nodes: dict[int, int] = {}  # by link id
        self.groups: dict[str, int] = {}
        self.link_ids, self.node_groups, self.node_pages = Column(), Column(), Column()
        self.is_waiting = Column(np.bool_)
        self.wasted: set[int] = set()  # nodes that were fetched, and gave a copy or a failure
        self.names, self.name_meanings = Bags(), Column(np.float32, DIMENSIONS)
        self.page_nodes, self.page_terms = Column(), Bags()
        self.page_meanings = Column(np.float32, 3, DIMENSIONS)  # of title, opening and whole
        self.parents, self.children, self.places = Column(), Column(), Column()
        self.is_noise = Column(np.bool_)
        self.anchors, self.contexts = Bags(), Bags()
        self._named: list[set[str]] = []

    def add(self, visit: Visit) -> None:
        """The links that are new to the graph are taken to be waiting."""
        page, first_edge = len(self.visits), len(self.parents.all)
        self.visits.append(visit)
        [own, *nodes] = self._nodes([(visit.id, visit.group), *(each[:2] for each in visit.leads)])
        self.node_pages.all[own], self.is_waiting.all[own] = page, False
        self.page_nodes.extend([own])
        weights = list(visit.terms.values())
        self.page_terms.extend([page] * len(weights), self._numbered(visit.terms), weights)
        self.page_meanings.extend([*map(meaning, (visit.heading, visit.opening, visit.stressed))])
        leads = [lead for _, _, lead in visit.leads]
        self.parents.extend([page] * len(leads))
        self.children.extend(nodes)
        self.places.extend([lead.place for lead in leads])
        self.is_noise.extend([lead.is_noise for lead in leads])
        self._add_unit_rows(self.anchors, first_edge, [lead.anchor for lead in leads])
        self._add_unit_rows(self.contexts, first_edge, [lead.context for lead in leads])
        self._name(nodes, leads)

    def set_waiting(self, link_ids: Iterable[int], is_waiting: bool) -> None:
        self.is_waiting.all[[self.nodes[n] for n in link_ids if n in self.nodes]] = is_waiting

    def spread(self, weights: Mapping[str, float]) -> Numbers:
        """As a vector over the vocabulary."""
        vector = np.zeros(len(self.vocabulary))
        for term, weight in weights.items():
            if term in self.vocabulary:
                vector[self.vocabulary[term]] = weight
        return vector

    def parents_of(self, link_id: int) -> list[Visit]:
        edges = self.children.all == self.nodes.get(link_id, -1)
        return [self.visits[page] for page in self.parents.all[edges]]

    def _nodes(self, links: Sequence[tuple[int, str]]) -> list[int]:
        new = {link_id: group for link_id, group in links if link_id not in self.nodes}
        for link_id in new:
            self.nodes[link_id] = len(self.nodes)
            self._named.append(set())
        self.link_ids.extend(list(new))
        self.node_groups.extend([self.groups.setdefault(g, len(self.groups)) for g in new.values()])
        self.node_pages.extend([-1] * len(new))
        self.is_waiting.extend([True] * len(new))
        self.name_meanings.extend(np.zeros((len(new), DIMENSIONS)))
        return [self.nodes[link_id] for link_id, _ in links]

    def _name(self, nodes: Sequence[int], leads: Sequence[Lead]) -> None:
        rows, terms = [], []
        for node, lead in zip(nodes, leads, strict=True):
            named = self._named[node]
            new = [term for term in lead.name if term not in named][: MOST_NAME_TERMS - len(named)]
            named.update(new)
            rows += [node] * len(new)
            terms += new
        numbers = self._numbered(terms)
        self.names.extend(rows, numbers, np.ones(len(rows)))
        weighted: Floats = vectors_of(terms) * self.rarities.all[numbers, None].astype(np.float32)
        np.add.at(self.name_meanings.all, rows, weighted)

    def _add_unit_rows(self, bags: Bags, first_row: int, rows: Sequence[Sequence[str]]) -> None:
        sizes = np.array([len(row) for row in rows], np.intp)
        bags.extend(
            np.repeat(np.arange(len(rows)) + first_row, sizes),
            self._numbered([term for row in rows for term in row]),
            np.repeat(sizes.clip(1) ** -0.5, sizes),
        )

    def _numbered(self, terms: Iterable[str]) -> list[int]:
        vocabulary, terms = self.vocabulary, list(terms)
        new = [term for term in dict.fromkeys(terms) if term not in vocabulary]
        vocabulary.update(zip(new, range(len(vocabulary), len(vocabulary) + len(new)), strict=True))
        self.rarities.extend([rarity(term) for term in new])
        return [vocabulary[term] for term in terms]
