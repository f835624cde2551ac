"""The default link priority: features, with weights from the grey-wolf optimiser."""

import json
from collections.abc import Sequence
from functools import cache

import numpy as np

from forumspider_gui.about import resource
from forumspider_gui.topic.baselines import Ranker
from forumspider_gui.topic.features import Feature, features_of
from forumspider_gui.topic.graph import Graph, Indexes, Numbers, total
from forumspider_gui.topic.merit import merit_of
from forumspider_gui.topic.relevance import Subject
from forumspider_gui.topic.wolves import hunt

FIRST_TUNING, TUNING_EVERY = 16, 8  # pages
WOLVES, ROUNDS, SPAN = 12, 20, 0.3
CAUTION = 20.0  # an offset costs its square times this, over the pages that it is fitted to
# These two are set by reasoning: the labelled pages have no menus, and one sort of address.
MENU_PENALTY = 1.5
SORT_WEIGHT, SORT_PRIOR = 2.0, 3  # for how pages at such addresses have fared; and so many neutral
TELLING = 0.25  # of priority, from which a cause is worth naming

_CAUSES = {
    "it has a keyword": (Feature.KEYWORD,),
    "its words are near the subject": (Feature.NAME, Feature.MEANING),
    "its words are like those of relevant pages": (
        Feature.NAME_USE,
        Feature.NAME_STRESS,
        Feature.LIKE_TITLES,
        Feature.LIKE_PAGES,
    ),
    "the text around it fits": (Feature.CONTEXT, Feature.BEST_CONTEXT, Feature.CONTEXT_USE),
    "relevant pages link to it": (Feature.BEST_PARENT, Feature.PARENTS, Feature.EARLY),
    "it is linked beside relevant pages": (Feature.NEIGHBOURS, Feature.SIBLINGS, Feature.CO_CITED),
}
_MEMBERS = np.array([[each in group for group in _CAUSES.values()] for each in Feature])


@cache
def shipped_weights() -> Numbers:
    """benchmarks/train_links.py writes them."""
    stored = json.loads(resource("weights", "links.json").read_text("utf-8"))
    return np.array([stored[feature] for feature in Feature])


class GreyWolf(Ranker):
    def __init__(self, weights: Numbers | None = None, *, tunes: bool = True) -> None:
        self._start = self.weights = shipped_weights() if weights is None else weights
        self._tunes, self._tuned_at = tunes, 0
        self.rows = np.empty((0, len(Feature)))
        self._in_menus = self._sorts = np.empty(0)

    def priorities(self, graph: Graph, subject: Subject, waiting: Indexes) -> Numbers:
        merit = merit_of(graph, subject)
        if self._tunes:
            self._tune(graph, merit.pages)
        self.rows = features_of(graph, subject, merit, waiting)
        in_text = total(graph.children.all, ~graph.is_noise.all, len(graph.nodes))
        self._in_menus = MENU_PENALTY * (in_text[waiting] == 0)
        self._sorts = _fortunes(graph, merit.pages)[graph.node_groups.all[waiting]]
        priorities: Numbers = self.rows @ self.weights + self._sorts - self._in_menus
        return priorities

    def features(self, place: int) -> Sequence[float]:
        return [round(float(value), 2) for value in self.rows[place]]

    def reasons(self, places: Indexes) -> list[str]:
        causes, gains = list(_CAUSES), (self.rows[places] * self.weights) @ _MEMBERS
        reasons = []
        for place, gain, order in zip(places, gains, np.argsort(-gains)[:, :2], strict=True):
            words = [causes[cause] for cause in order if gain[cause] >= TELLING]
            words = words or ["nothing yet speaks for it"]
            words += ["it is only in menus"] * bool(self._in_menus[place])
            words += ["such addresses have given little"] * bool(self._sorts[place] < -1)
            reasons.append("; ".join(words).capitalize() + ".")
        return reasons

    def _tune(self, graph: Graph, merit: Numbers) -> None:
        """Seek weights that would have ranked the pages read in the order of their merit."""
        pages = [page for page, v in enumerate(graph.visits) if len(v.chosen_by) == len(Feature)]
        if len(pages) < max(FIRST_TUNING, self._tuned_at + TUNING_EVERY):
            return
        self._tuned_at = len(pages)
        rows = np.array([graph.visits[page].chosen_by for page in pages])
        truth = merit[pages] - merit[pages].mean()

        def fitness(offsets: Numbers) -> Numbers:
            ranks = ((self._start + offsets) @ rows.T).argsort().argsort() - (len(pages) - 1) / 2
            agreement = ranks @ truth / (np.linalg.norm(ranks[0]) * np.linalg.norm(truth) + 1e-9)
            fit: Numbers = agreement - CAUTION / len(pages) * (offsets**2).sum(axis=1)
            return fit

        random = np.random.default_rng(len(pages))
        offset, _ = hunt(
            fitness, len(Feature), span=SPAN, wolves=WOLVES, rounds=ROUNDS, random=random
        )
        self.weights = self._start + offset


def _fortunes(graph: Graph, merit: Numbers) -> Numbers:
    """For each sort of address, how much better or worse than usual its pages have been."""
    groups, usual = graph.node_groups.all[[*graph.page_nodes.all, *graph.wasted]], merit.mean()
    surplus = total(groups, np.pad(merit, (0, len(graph.wasted))) - usual, len(graph.groups))
    read = np.bincount(groups, minlength=len(graph.groups))
    fortunes: Numbers = SORT_WEIGHT * surplus / (read + SORT_PRIOR) / max(float(usual), 0.1)
    return fortunes.clip(max=SORT_WEIGHT / 2)
