"""The grey-wolf optimiser, plain and improved."""

import math
from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

Numbers = NDArray[np.float64]
LEADERS = 3


def hunt(
    fitness: Callable[[Numbers], Numbers],
    dimensions: int,
    *,
    span: float,
    wolves: int,
    rounds: int,
    random: np.random.Generator,
    improved: bool = True,
) -> tuple[Numbers, float]:
    """The fittest point found within `span` of the origin on every axis, and its fitness.

    `fitness` takes the whole pack, a wolf a row. One wolf starts at the origin, so a caller that
    searches for an offset from known weights never gets worse ones. The improved form lets the
    convergence factor fall along a cosine, and follows each leader by how far it is ahead.
    """
    pack = random.uniform(-span, span, (wolves, dimensions))
    pack[0] = 0
    leaders, best = np.empty((0, dimensions)), np.empty(0)
    for done in range(rounds + 1):
        scores = fitness(pack)
        ranked = np.argsort(-np.concatenate((best, scores)), kind="stable")[:LEADERS]
        leaders, best = np.vstack((leaders, pack))[ranked], np.concatenate((best, scores))[ranked]
        if done == rounds:
            break
        reach = 1 + math.cos(math.pi * done / rounds) if improved else 2 * (1 - done / rounds)
        shape = (len(leaders), wolves, dimensions)
        steps, pulls = reach * random.uniform(-1, 1, shape), random.uniform(0, 2, shape)
        targets = leaders[:, None] - steps * np.abs(pulls * leaders[:, None] - pack)
        shares = (best - scores.mean()).clip(0) * improved + 1e-12
        pack = np.tensordot(shares / shares.sum(), targets, 1).clip(-span, span)
    return leaders[0], float(best[0])
