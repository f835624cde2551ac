"""The optimiser, improved and plain, on standard test functions."""

import numpy as np
import pytest

from benchmarks.optimiser import FUNCTIONS, least_found
from forumspider_gui.topic.wolves import hunt


@pytest.mark.parametrize("improved", [True, False])
@pytest.mark.parametrize("name", FUNCTIONS)
def test_it_beats_as_many_random_tries(name, improved):
    def median(method):
        return np.median([least_found(name, method, seed, rounds=100) for seed in range(3)])

    assert median("improved" if improved else "plain") < 0.6 * median("random")


def test_it_never_ends_worse_than_where_it_started_nor_outside_its_span():
    def search(fitness):
        return hunt(fitness, 4, span=1, wolves=6, rounds=20, random=np.random.default_rng(0))[0]

    assert not search(lambda pack: 1.0 * ~pack.any(axis=1)).any()
    corner = search(lambda pack: pack.sum(axis=1))
    assert corner.min() > 0.9 and corner.max() == 1
