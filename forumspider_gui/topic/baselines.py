"""The classic link priorities, against which the default is measured."""

from abc import ABC, abstractmethod
from collections.abc import Sequence

import numpy as np

from forumspider_gui.topic.gist import Visit
from forumspider_gui.topic.graph import Graph, Indexes, Numbers, greatest, total
from forumspider_gui.topic.relevance import Subject

# Shark-Search's usual constants. They have not been tuned, and nor has any other baseline.
DECAY, ANCHOR_SHARE, INHERITED_SHARE = 0.5, 0.8, 0.5
RELEVANT_COSINE = 0.02
DAMPING, PAGERANK_ROUNDS = 0.85, 20


class Ranker(ABC):
    @abstractmethod
    def priorities(self, graph: Graph, subject: Subject, waiting: Indexes) -> Numbers:
        """One for each of the waiting nodes. Equal ones go in the order of their finding."""

    @abstractmethod
    def reasons(self, places: Indexes) -> list[str]:
        """For those places in the last answer: why, in words for the user."""

    def features(self, place: int) -> Sequence[float]:
        """What a ranker that learns wants kept with the page, once it is read."""
        return ()


class _OneReason(Ranker):
    REASON: str

    def reasons(self, places: Indexes) -> list[str]:
        return [self.REASON] * len(places)


class BreadthFirst(_OneReason):
    REASON = "In the order of finding."

    def priorities(self, graph: Graph, subject: Subject, waiting: Indexes) -> Numbers:
        return np.zeros(len(waiting))


class DepthFirst(_OneReason):
    REASON = "The latest page's links come first."

    def priorities(self, graph: Graph, subject: Subject, waiting: Indexes) -> Numbers:
        parents = graph.parents.all
        turns = np.array([visit.turn for visit in graph.visits])
        place = np.arange(len(parents)) - np.searchsorted(parents, parents)
        by_edge = turns[parents] + 1 - place / np.bincount(parents)[parents]
        return greatest(graph.children.all, by_edge, len(graph.nodes))[waiting]


class BestFirst(_OneReason):
    REASON = "By the most relevant page that links to it."

    def priorities(self, graph: Graph, subject: Subject, waiting: Indexes) -> Numbers:
        cosines = np.array([visit.cosine for visit in graph.visits])
        return greatest(graph.children.all, cosines[graph.parents.all], len(graph.nodes))[waiting]


class PageRank(_OneReason):
    REASON = "By its PageRank among the pages seen so far."

    def priorities(self, graph: Graph, subject: Subject, waiting: Indexes) -> Numbers:
        """Scaled so that the mean is 1. Pages not yet read pass their rank to all alike."""
        size, parents = len(graph.nodes), graph.parents.all
        sources, shares = graph.page_nodes.all[parents], 1 / np.bincount(parents)[parents]
        ranks = np.ones(size)
        for _ in range(PAGERANK_ROUNDS):
            ranks = DAMPING * total(graph.children.all, ranks[sources] * shares, size)
            ranks += 1 - ranks.mean()
        return ranks[waiting]


class Shark(_OneReason):
    REASON = "By its text, the words around it, and the relevance of the pages before it."

    def priorities(self, graph: Graph, subject: Subject, waiting: Indexes) -> Numbers:
        keywords, edges = graph.spread(subject.plain), len(graph.parents.all)
        anchor = graph.anchors.by_row(keywords, edges)
        context = np.where(anchor > 0, 1, graph.contexts.by_row(keywords, edges))
        near = ANCHOR_SHARE * anchor + (1 - ANCHOR_SHARE) * context
        inherited = np.array([bequest(visit) for visit in graph.visits])[graph.parents.all]
        by_edge = INHERITED_SHARE * inherited + (1 - INHERITED_SHARE) * near
        return greatest(graph.children.all, by_edge, len(graph.nodes))[waiting]


def bequest(parent: Visit) -> float:
    """What a page's children inherit in Shark-Search."""
    return DECAY * (parent.cosine if parent.cosine > RELEVANT_COSINE else parent.inherited)
