"""When each page of a crawl is next to be visited, by the crawl's policy and budget."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta

import numpy as np

from forumspider_gui.crawl.control import Order
from forumspider_gui.errors import ForumSpiderError
from forumspider_gui.revisit.policies import Policy, allot, are_often_updated
from forumspider_gui.revisit.rates import days_to_change
from forumspider_gui.store import clock
from forumspider_gui.store.frontier import Link
from forumspider_gui.store.history import History, Revisiting, Watched
from forumspider_gui.store.project import Project

POLICY = "policy"  # an order, whose value is a policy's name and perhaps a budget: "uniform 200"

SHORTEST_WAIT, LONGEST_WAIT = 1 / 24, 90.0  # days
VOUCHED_WAITS = 4
LIST_WEIGHT = 10.0  # one visit to a list checks the many items that it shows
USUAL_SHARE = 0.1  # of a large crawl's pages, each day
SMALL_BUDGET, MOST_VISITS_A_PAGE = 100, 4  # a day; a small crawl can afford more than its share
_GOLDEN = (math.sqrt(5) - 1) / 2  # its multiples spread evenly, however many there are


@dataclass(frozen=True, slots=True)
class Appointment:
    page: Watched
    is_often_updated: bool
    next_change: datetime
    next_visit: datetime


def due_links(project: Project) -> list[Link]:
    """The longest overdue first. They are not queued: that is for the mode to do."""
    moment = clock.moment()
    due = [each.page.link_id for each in _plan_of(project) if each.next_visit <= moment]
    return [project.frontier.get(link_id) for link_id in due]


def next_due(project: Project) -> datetime | None:
    """It may be in the past. None if no page has been read that is worth reading again."""
    return next((each.next_visit for each in _plan_of(project)), None)


def choose_policy(project: Project, order: Order) -> None:
    project.facts.save(_chosen(order.value, project.facts.load(Revisiting)))


def usual_budget(pages: int) -> float:
    return math.ceil(max(USUAL_SHARE * pages, min(SMALL_BUDGET, MOST_VISITS_A_PAGE * pages)))


def plan(pages: Sequence[Watched], choice: Revisiting) -> list[Appointment]:
    """In the order of their visits."""
    if not pages:
        return []
    rates = np.array([page.rate for page in pages])
    weights = np.array([1.0 if page.kind == "content" else LIST_WEIGHT for page in pages])
    visits = allot(choice.policy, rates, choice.budget or usual_budget(len(pages)), weights)
    appointments = [
        Appointment(
            page,
            is_often,
            page.checked_at + timedelta(days=days_to_change(page.rate)),
            page.tried_at + timedelta(days=_wait(page, 1 / each_day)),
        )
        for page, is_often, each_day in zip(
            pages, are_often_updated(rates).tolist(), visits.tolist(), strict=True
        )
    ]
    return sorted(appointments, key=lambda each: each.next_visit)


def _wait(page: Watched, days: float) -> float:
    days = usual = min(days, LONGEST_WAIT)
    if page.failures:
        # Soon at first, since it is still owed a check; but a dead page must not eat the budget.
        days = min(LONGEST_WAIT, SHORTEST_WAIT * 2.0 ** min(page.failures - 1, 20))
    elif not page.is_revisited:
        # The first crawl read all pages at once, and they must not all fall due at once.
        days *= page.link_id * _GOLDEN % 1
    if page.notice and not page.failures:
        # A sitemap's word counts as a check, but only so often: it must go on proving itself.
        passed = (page.notice.at - page.tried_at) / timedelta(days=1)
        vouched = min(passed + usual, VOUCHED_WAITS * usual, LONGEST_WAIT)
        days = 0 if page.notice.is_changed else vouched
    return max(SHORTEST_WAIT, days)


def _plan_of(project: Project) -> list[Appointment]:
    return plan(project.part(History).watched(), project.facts.load(Revisiting))


def _chosen(value: str, old: Revisiting) -> Revisiting:
    name, _, number = value.strip().partition(" ")
    if name not in tuple(Policy):
        raise ForumSpiderError(f"There is no policy {name!r}: choose {', '.join(Policy)}.")
    try:
        budget = float(number) if number else old.budget
    except ValueError:
        budget = math.nan
    if not (budget == 0 or 1 <= budget < math.inf):
        raise ForumSpiderError(
            f"The budget must be one or more visits a day, or 0 for automatic, not {number}."
        )
    return Revisiting(Policy(name), budget)
