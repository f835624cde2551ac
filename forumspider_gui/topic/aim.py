"""The choices of a topic crawl, beyond its keywords."""

from dataclasses import dataclass
from enum import StrEnum, auto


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
THRESHOLDS = {Measure.WEIGHTED: 0.1, Measure.SIMPLE: 0.03}


@dataclass(frozen=True)
class Aim:
    strategy: Strategy = Strategy.GREY_WOLF
    scope: Scope = Scope.SITE
    pages_per_host: int = DEFAULT_PAGES_PER_HOST  # on the whole web; the seeds' sites have no cap
    budget: int = DEFAULT_BUDGET  # pages a run, unless the run is given its own limit
    measure: Measure = Measure.WEIGHTED
    threshold: float = THRESHOLDS[Measure.WEIGHTED]
