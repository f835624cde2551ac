"""Fit the link weights with the grey-wolf optimiser, on frontiers logged from labelled crawls."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from forumspider_gui.topic.features import Feature
from forumspider_gui.topic.grey_wolf import GreyWolf
from forumspider_gui.topic.guide import Guide
from forumspider_gui.topic.wolves import hunt
from topics.replay import Recording, Topic

EQUAL = np.full(len(Feature), len(Feature) ** -0.5)
EVERY = 5  # pages, between two frontiers logged
TOP = 8
WOLVES, ROUNDS, SPAN, RUNS = 16, 40, 0.35, 3


@dataclass(frozen=True)
class Frontier:
    rows: np.ndarray  # each link's features
    relevant: np.ndarray


def frontiers_of(recording: Recording, topic: Topic) -> list[Frontier]:
    """Logged under equal weights, so that nothing fitted to any topic has shaped them."""
    logged = []
    for seeds in topic.starts:
        ranker = GreyWolf(EQUAL, tunes=False)

        def watch(guide: Guide, ranker: GreyWolf = ranker) -> None:
            graph = guide.graph
            relevant = topic.relevant[graph.link_ids.all[graph.is_waiting.all]]
            if len(graph.visits) % EVERY == 0 and relevant.any() and len(relevant) > TOP:
                logged.append(Frontier(ranker.rows.astype(np.float32), relevant))

        recording.crawl(topic, seeds, ranker, topic.size, watch)
    return logged


def precision(frontiers: Sequence[Frontier], weights: np.ndarray) -> np.ndarray:
    """For each row of weights, the share of relevant pages among the links that it puts first."""
    pack = weights.astype(np.float32)
    tops = (each.relevant[np.argpartition(-pack @ each.rows.T, TOP)[:, :TOP]] for each in frontiers)
    return np.mean([top.mean(axis=1) for top in tops], axis=0)


def fitted(frontiers: Sequence[Frontier], *, improved: bool = True) -> np.ndarray:
    """The mean of a few hunts, since one alone follows the chances of its sample."""
    offsets = [
        hunt(
            lambda pack: precision(frontiers, EQUAL + pack),
            len(Feature),
            span=SPAN,
            wolves=WOLVES,
            rounds=ROUNDS,
            random=np.random.default_rng(run),
            improved=improved,
        )[0]
        for run in range(RUNS)
    ]
    weights = EQUAL + np.mean(offsets, axis=0)
    return weights / np.linalg.norm(weights)
