"""How well each page in mind fits the subject, from 0 to 1, beside the best that have been read."""

from dataclasses import dataclass

import numpy as np

from forumspider_gui.topic.graph import Graph, Numbers, total
from forumspider_gui.topic.relevance import Subject

BEST = 10  # pages whose mean sets each scale
# Until good pages are found, these set the scales: the best of a bad lot must not pass for good.
GOOD_SCORE, GOOD_MEANING, GOOD_LIKENESS = 0.12, 0.3, 0.05
CHANCE_MEANING = 0.15  # the cosine that unrelated pages reach
MEANING_SHARE, LIKENESS_SHARE = 0.2, 0.25
EXAMPLES = 15  # the best pages, which the others are likened to
FULL = 0.6  # of the scale, from which a page counts as wholly on the subject
RULED_OUT = 0.3  # what is left to a page with an excluded word: it may still lead to good ones


@dataclass(frozen=True)
class Merit:
    pages: Numbers
    profile: Numbers  # over the vocabulary: the terms that set the best pages apart


def merit_of(graph: Graph, subject: Subject) -> Merit:
    visits, terms = graph.visits, graph.page_terms
    size, votes = len(visits), np.array([visit.vote for visit in visits])
    by_words = _scaled(np.array([visit.score for visit in visits]), GOOD_SCORE)
    cosines = (graph.page_meanings.all[:, 1:] @ subject.direction).mean(axis=1)
    by_meaning = _scaled((cosines - CHANCE_MEANING).clip(0), GOOD_MEANING)
    first = (1 - MEANING_SHARE) * by_words + MEANING_SHARE * by_meaning
    own = total(terms.rows.all, terms.weights.all**2, size)
    fit = first
    for _ in range(2):
        order, shares = np.argsort(-fit - 10 * votes), np.zeros(size)
        best, worst = max(1, min(EXAMPLES, size // 3)), size // 3
        shares[order[:best]] = 1 / best
        shares[order[size - worst :]] -= 0.5 / max(worst, 1)
        centre = terms.by_term(shares, len(graph.vocabulary))
        likeness = (terms.by_row(centre, size) - shares * own).clip(0)  # leaving itself out
        fit = (1 - LIKENESS_SHARE) * first + LIKENESS_SHARE * _scaled(likeness, GOOD_LIKENESS)
    merit = (fit / FULL).clip(0, 1) ** 2 * [RULED_OUT if v.is_ruled_out else 1 for v in visits]
    profile = centre.clip(0)
    return Merit(np.where(votes, votes > 0, merit), profile / (np.linalg.norm(profile) or 1))


def _scaled(values: Numbers, least: float) -> Numbers:
    return values / max(float(np.sort(values)[-BEST:].mean()), least)
