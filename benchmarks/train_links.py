"""Fit the weights of the grey-wolf link priority, and write resources/weights/links.json.

    python benchmarks/train_links.py DATA/sites/wiki [--cache FILE] [--write]

A wolf's fitness is the share of relevant pages in whole replayed crawls. The precision of the best
links on logged frontiers is far cheaper, but rewards dead ends, and crawls no better than equal
weights. Each half of the topics gets a hunt of its own, so that the other half can test it; the
shipped weights are the mean of the two. It takes up to an hour.
"""

import argparse
import json
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from topics.replay import Recording, Topic

from forumspider_gui.about import resource
from forumspider_gui.topic.features import Feature
from forumspider_gui.topic.grey_wolf import GreyWolf
from forumspider_gui.topic.wolves import hunt

STARTS = 3  # pairs of seeds for each topic
WOLVES, ROUNDS, SPAN = 10, 10, 0.2
HALVES = Path(__file__).with_name("topics") / "halves.json"

# Where the hunt starts: a link's own words count most, and then the pages that link to it.
START = {
    Feature.KEYWORD: 0.12,
    Feature.NAME: 0.1,
    Feature.NAME_USE: 0.2,
    Feature.NAME_STRESS: 0.15,
    Feature.NAME_RARITY: 0.15,
    Feature.MEANING: 0.45,
    Feature.LIKE_TITLES: 0.35,
    Feature.LIKE_PAGES: 0.2,
    Feature.CONTEXT: 0.1,
    Feature.BEST_CONTEXT: 0.15,
    Feature.CONTEXT_USE: 0.1,
    Feature.BEST_PARENT: 0.05,
    Feature.PARENTS: 0.3,
    Feature.FEW_STRANGERS: 0.2,
    Feature.EARLY: 0.03,
    Feature.NEIGHBOURS: 0.1,
    Feature.SIBLINGS: 0.1,
    Feature.CO_CITED: 0.2,
}


def as_array(weights: dict) -> np.ndarray:
    return np.array([weights[feature] for feature in Feature])


def as_json(weights: np.ndarray) -> dict[str, float]:
    return dict(zip(Feature, weights.round(3).tolist(), strict=True))


def fitted(recording: Recording, topics: Sequence[Topic]) -> np.ndarray:
    start = as_array(START)

    def harvest(weights: np.ndarray) -> float:
        crawls = (
            (topic, recording.crawl(topic, seeds, GreyWolf(weights, tunes=False), topic.size))
            for topic in topics
            for seeds in topic.starts
        )
        return float(np.mean([topic.relevant[read].sum() / topic.size for topic, read in crawls]))

    def fitness(pack: np.ndarray) -> np.ndarray:
        scores = np.array([harvest(start + offset) for offset in pack])
        print(f"Best of the pack {scores.max():.3f}, mean {scores.mean():.3f}", flush=True)
        return scores

    random = np.random.default_rng(0)
    offset, _ = hunt(fitness, len(start), span=SPAN, wolves=WOLVES, rounds=ROUNDS, random=random)
    return start + offset


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("site", type=Path)
    parser.add_argument("--cache", type=Path, help="keeps the analysed pages between runs")
    parser.add_argument("--write", action="store_true")
    options = parser.parse_args()
    recording = Recording(options.site, STARTS, options.cache)
    halves = [fitted(recording, recording.topics[half::2]) for half in (0, 1)]
    shipped = json.dumps(as_json(np.mean(halves, axis=0)), indent=1) + "\n"
    print(shipped)
    if options.write:
        resource("weights", "links.json").write_text(shipped, "utf-8")
        HALVES.write_text(json.dumps([*map(as_json, halves)], indent=1) + "\n", "utf-8")


if __name__ == "__main__":
    main()
