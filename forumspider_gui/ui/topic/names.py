"""Strategies and scores, as the user reads them."""

from PySide6.QtCore import QCoreApplication, QLocale

from forumspider_gui.topic.aim import Strategy


def strategy_names() -> dict[Strategy, str]:
    return {
        Strategy.GREY_WOLF: QCoreApplication.translate("names", "Grey wolf"),
        Strategy.SHARK: QCoreApplication.translate("names", "Shark-Search"),
        Strategy.BEST_FIRST: QCoreApplication.translate("names", "Best first"),
        Strategy.PAGERANK: QCoreApplication.translate("names", "PageRank"),
        Strategy.BFS: QCoreApplication.translate("names", "Breadth first"),
        Strategy.DFS: QCoreApplication.translate("names", "Depth first"),
    }


def strategy_meaning(strategy: Strategy) -> str:
    return {
        Strategy.GREY_WOLF: QCoreApplication.translate(
            "names", "Weighs many clues to each link, and learns as it goes. Recommended."
        ),
        Strategy.SHARK: QCoreApplication.translate(
            "names", "Judges a link by its own words and by the page that it is on."
        ),
        Strategy.BEST_FIRST: QCoreApplication.translate(
            "names", "Follows the links of the best page so far."
        ),
        Strategy.PAGERANK: QCoreApplication.translate(
            "names", "Prefers pages that many others link to, whatever their subject."
        ),
        Strategy.BFS: QCoreApplication.translate(
            "names", "Takes the nearest pages first, whatever their subject."
        ),
        Strategy.DFS: QCoreApplication.translate(
            "names", "Always follows the newest link, whatever its subject."
        ),
    }[strategy]


def score(value: float) -> str:
    return QLocale().toString(float(value), "f", 3)
