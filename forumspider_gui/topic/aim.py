"""The choices of a topic crawl, beyond its keywords."""

from dataclasses import dataclass
from enum import StrEnum, auto

from forumspider_gui.errors import ForumSpiderError


class Strategy(StrEnum):
    GREY_WOLF = "grey-wolf"
    SHARK = auto()
    BEST_FIRST = "best-first"
    PAGERANK = auto()
    BFS = auto()
    DFS = auto()


class Scope(StrEnum):
    SITE = auto()  # the registered domains of the seeds
    WEB = auto()


class Measure(StrEnum):
    WEIGHTED = auto()  # TF-IDF by position and tag, over the content blocks
    SIMPLE = auto()  # 0.8 for the title and 0.2 for the body


DEFAULT_BUDGET = 300
DEFAULT_PAGES_PER_HOST = 100
# Where precision and recall balance on labelled topics: see docs/topics.md.
THRESHOLDS = {Measure.WEIGHTED: 0.08, Measure.SIMPLE: 0.025}


@dataclass(frozen=True)
class Aim:
    strategy: Strategy = Strategy.GREY_WOLF
    scope: Scope = Scope.SITE
    pages_per_host: int = DEFAULT_PAGES_PER_HOST  # on the whole web; the seeds' sites have no cap
    budget: int = DEFAULT_BUDGET  # pages a run, unless the run is given its own limit
    measure: Measure = Measure.WEIGHTED
    threshold: float = THRESHOLDS[Measure.WEIGHTED]


def checked(aim: Aim) -> Aim:
    if not 0 <= aim.threshold <= 1:
        raise ForumSpiderError(f"The threshold must be from 0 to 1, not {aim.threshold}.")
    if min(aim.budget, aim.pages_per_host) < 1:
        raise ForumSpiderError("The page budget and the cap for each site must be 1 or more.")
    return aim
