"""Rank a topic crawl's waiting links from the pages in mind, at a cost that does not grow."""

from collections.abc import Iterable, Sequence

import numpy as np

from forumspider_gui.topic import baselines
from forumspider_gui.topic.aim import Strategy
from forumspider_gui.topic.baselines import Ranker, bequest
from forumspider_gui.topic.gist import Visit
from forumspider_gui.topic.graph import Column, Graph, greatest
from forumspider_gui.topic.grey_wolf import GreyWolf
from forumspider_gui.topic.relevance import Subject

MOST_PAGES, MOST_EDGES = 400, 48_000  # in mind; past either, a third is forgotten
KEPT_SHARE = 2 / 3
EDGES_A_PAGE = 12_000  # of ranking work: a larger graph is ranked after several pages, not each
HEAD = 100  # links whose stored priorities are always exact; the frontier is read from there
NOTICEABLE = 0.001
EARLY_PAGES, MOST_AHEAD = 60, 4

Ranked = tuple[int, float, str]  # a link's id, its priority and the reason

_RANKERS: dict[Strategy, type[Ranker]] = {
    Strategy.GREY_WOLF: GreyWolf,
    Strategy.SHARK: baselines.Shark,
    Strategy.BEST_FIRST: baselines.BestFirst,
    Strategy.PAGERANK: baselines.PageRank,
    Strategy.BFS: baselines.BreadthFirst,
    Strategy.DFS: baselines.DepthFirst,
}


def ranker_for(strategy: Strategy) -> Ranker:
    return _RANKERS[strategy]()


def links_ahead(pages_read: int) -> int:
    """How many links of one host may be in hand. Each of the first pages changes the order much."""
    return min(1 + pages_read // EARLY_PAGES, MOST_AHEAD)


class Guide:
    """A link whose pages are all forgotten keeps its last priority, until it is met again."""

    def __init__(self, ranker: Ranker, subject: Subject, visits: Iterable[Visit] = ()) -> None:
        self._ranker, self._subject = ranker, subject
        self.graph = Graph()
        self._stored = Column(np.float64)  # each node's priority as it was last handed out
        self._places = np.empty(0, np.intp)  # of each node in the last ranking, or -1
        self._taken: dict[int, Sequence[float]] = {}
        self._unranked = 0
        for visit in visits:
            self.graph.add(visit)

    @property
    def is_due(self) -> bool:
        return self._unranked * EDGES_A_PAGE >= len(self.graph.parents.all) and self._unranked > 0

    @property
    def is_full(self) -> bool:
        return len(self.graph.visits) > MOST_PAGES or len(self.graph.parents.all) > MOST_EDGES

    def take(self, link_id: int) -> None:
        """A link is being fetched."""
        node = self.graph.nodes.get(link_id)
        if node is not None and node < len(self._places) and self._places[node] >= 0:
            self._taken[link_id] = self._ranker.features(self._places[node])
        self.graph.set_waiting([link_id], False)

    def drop(self, link_ids: Iterable[int]) -> None:
        """These links are not waiting, or no longer."""
        self.graph.set_waiting(link_ids, False)

    def waste(self, link_ids: Iterable[int]) -> None:
        self.graph.wasted.update(self.graph.nodes[n] for n in link_ids if n in self.graph.nodes)

    def learn(self, visit: Visit) -> None:
        """The visit is completed with what its link inherited and what it was chosen by."""
        parents = self.graph.parents_of(visit.id)
        visit.inherited = max(map(bequest, parents), default=visit.inherited)
        visit.chosen_by = self._taken.pop(visit.id, visit.chosen_by)
        self.graph.add(visit)
        self._unranked += 1

    def rank(self, *, whole: bool = False) -> list[Ranked]:
        """The priorities to store: all that have moved or, to spare the disk, those that matter."""
        graph, self._unranked = self.graph, 0
        waiting = np.flatnonzero(graph.is_waiting.all)
        self._places = np.full(len(graph.nodes), -1)
        if not len(waiting):
            return []
        self._places[waiting] = np.arange(len(waiting))
        self._stored.extend(np.full(len(graph.nodes) - len(self._stored.all), np.inf))
        new, old = self._ranker.priorities(graph, self._subject, waiting), self._stored.all[waiting]
        least = -np.inf if whole else np.sort(new)[-HEAD:][0]
        moved = np.flatnonzero((np.maximum(new, old) >= least) & (abs(new - old) > NOTICEABLE))
        self._stored.all[waiting[moved]] = new[moved]
        link_ids, priorities = graph.link_ids.all[waiting[moved]], new[moved].round(4)
        reasons = self._ranker.reasons(moved)
        return list(zip(link_ids.tolist(), priorities.tolist(), reasons, strict=True))

    def worth_keeping(self) -> list[Visit]:
        """By turns: pages with the best links waiting, the most relevant, and the latest.

        Ask just after a whole ranking.
        """
        graph, visits = self.graph, self.graph.visits
        edges = graph.is_waiting.all[graph.children.all]
        stored = self._stored.all[graph.children.all[edges]]
        promise = greatest(graph.parents.all[edges], stored, len(visits), -np.inf)
        merit = [abs(visit.vote) + visit.score for visit in visits]
        orders = (promise, merit, [visit.turn for visit in visits])
        by_turns = np.stack([np.argsort(-np.array(order), kind="stable") for order in orders], 1)
        pages = np.array(list(dict.fromkeys(by_turns.ravel().tolist())))
        fits = np.cumsum([len(visits[page].leads) for page in pages]) <= KEPT_SHARE * MOST_EDGES
        return [visits[page] for page in sorted(pages[fits][: int(KEPT_SHARE * MOST_PAGES)])]
