"""Precision, coverage and sum of information of the six strategies, and what the optimiser adds.

    python benchmarks/topic_strategies.py DATA/sites/wiki [--cache FILE]

N is the number of pages that people have labelled with a topic. Precision and coverage go by those
labels, and the sum of information by the product's weighted score.
"""

import argparse
import json
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

import numpy as np
from topics.replay import Recording
from train_links import HALVES, START, as_array

from forumspider_gui.topic.aim import THRESHOLDS, Measure, Strategy
from forumspider_gui.topic.baselines import Ranker
from forumspider_gui.topic.features import Feature
from forumspider_gui.topic.grey_wolf import GreyWolf
from forumspider_gui.topic.guide import ranker_for

STARTS = 5
EQUAL = np.full(len(Feature), len(Feature) ** -0.5)


def figures(recording: Recording, ranker: Callable[[int], Ranker], reach: int) -> np.ndarray:
    """For each topic: precision at N, and then precision, coverage and information at the end."""
    rows = []
    for number, topic in enumerate(recording.topics):
        runs, budget = [], reach * topic.size
        for seeds in topic.starts:
            read = recording.crawl(topic, seeds, ranker(number), budget)
            hits = topic.relevant[read]
            scores = sum(topic.subject.weighted(recording.pages[page].visit.terms) for page in read)
            early = hits[: topic.size].sum() / topic.size
            runs.append((early, hits.sum() / budget, hits.sum() / topic.size, scores))
        rows.append(np.mean(runs, axis=0))
    return np.array(rows)


def print_strategies(recording: Recording) -> None:
    print("| Strategy | Precision at N | At 2N | Coverage at 2N | Sum of information at 2N |")
    print("|---|--:|--:|--:|--:|")
    for strategy in Strategy:
        *shares, information = figures(recording, lambda _, s=strategy: ranker_for(s), 2).mean(0)
        cells = " | ".join(f"{share:.3f}" for share in shares)
        print(f"| `{strategy}` | {cells} | {information:.1f} |", flush=True)


def print_optimiser(recording: Recording) -> None:
    halves = [as_array(half) for half in json.loads(HALVES.read_bytes())]
    rankers: dict[str, Callable[[int], Ranker]] = {
        "Equal weights": lambda _: GreyWolf(EQUAL, tunes=False),
        "Equal, tuned online": lambda _: GreyWolf(EQUAL),
        "Starting weights": lambda _: GreyWolf(as_array(START), tunes=False),
        "Fitted to the other six topics": lambda n: GreyWolf(halves[1 - n % 2], tunes=False),
        "The same, tuned online": lambda n: GreyWolf(halves[1 - n % 2]),
        "Shipped, not tuned online": lambda _: GreyWolf(tunes=False),
    }
    print("\n| Weights | Precision at N | Gain over equal, ± standard error |\n|---|--:|--:|")
    equal = None
    for name, ranker in rankers.items():
        by_topic = figures(recording, ranker, 1)[:, 0]
        equal = by_topic if equal is None else equal
        gains = by_topic - equal
        error = gains.std(ddof=1) / len(gains) ** 0.5
        print(f"| {name} | {by_topic.mean():.3f} | {gains.mean():+.3f} ± {error:.3f} |", flush=True)


def print_measures(recording: Recording) -> None:
    print(
        "\n| Measure | Threshold | Precision | Recall | Average precision |\n|---|--:|--:|--:|--:|"
    )
    for measure, threshold in THRESHOLDS.items():
        rows = []
        for number, topic in enumerate(recording.topics):
            scores = np.array(
                [
                    page.simple[number]
                    if measure is Measure.SIMPLE
                    else topic.subject.weighted(page.visit.terms)
                    for page in recording.pages
                ]
            )
            ranked, kept = topic.relevant[np.argsort(-scores)], topic.relevant[scores >= threshold]
            average = (ranked.cumsum() / (np.arange(len(ranked)) + 1))[ranked].mean()
            rows.append((kept.mean(), kept.sum() / topic.size, average))
        cells = " | ".join(f"{figure:.2f}" for figure in np.mean(rows, axis=0))
        print(f"| `{measure}` | {threshold} | {cells} |")


def print_without_addresses(recording: Recording) -> None:
    """As on a site whose addresses are numbers. It spoils the recording, and so comes last."""
    for visit in (page.visit for page in recording.pages):
        visit.leads = [(n, group, replace(x, name=x.anchor)) for n, group, x in visit.leads]
    precision = figures(recording, lambda _: GreyWolf(), 1)[:, 0].mean()
    print(f"\nPrecision at N with no words in the addresses: {precision:.3f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("site", type=Path)
    parser.add_argument("--cache", type=Path, help="keeps the analysed pages between runs")
    options = parser.parse_args()
    recording = Recording(options.site, STARTS, options.cache)
    print_strategies(recording)
    print_optimiser(recording)
    print_measures(recording)
    print_without_addresses(recording)


if __name__ == "__main__":
    main()
