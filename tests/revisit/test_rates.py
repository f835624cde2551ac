"""The estimate of a page's rate of change."""

import math
from random import Random

import pytest

from forumspider_gui.revisit.rates import Interval, days_to_change, estimate


@pytest.mark.parametrize("start", [24, 1 / 7])
def test_with_no_history_it_is_the_starting_rate(start):
    assert estimate([], start) == pytest.approx(start)


@pytest.mark.parametrize("rate", [0.05, 1.0])
def test_irregular_visits_give_the_true_rate_though_they_miss_changes(rate):
    dice = Random(1)
    waits = [dice.uniform(0.2, 4) for _ in range(3000)]
    seen = [Interval(days, dice.random() > math.exp(-rate * days)) for days in waits]
    assert estimate(seen, 1 / 7) == pytest.approx(rate, rel=0.1)


def test_it_stays_positive_and_finite_at_the_extremes():
    never, always = (estimate([Interval(7, changed)] * 50, 1 / 7) for changed in (False, True))
    assert 0 < never < 1 / 300 and 1 / 7 < always < 2
    assert estimate([Interval(0, True), Interval(-1, False)], 4) == pytest.approx(4)


def test_the_predicted_change_is_the_median_wait():
    assert math.exp(-0.2 * days_to_change(0.2)) == pytest.approx(0.5)
