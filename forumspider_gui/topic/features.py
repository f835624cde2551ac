"""What is known of each waiting link, pooled over all the pages in mind that link to it."""

from collections.abc import Iterator
from enum import StrEnum, auto

import numpy as np

from forumspider_gui.topic.graph import Graph, Indexes, Numbers, greatest, total
from forumspider_gui.topic.meanings import Floats, unit
from forumspider_gui.topic.merit import Merit
from forumspider_gui.topic.relevance import Subject

FURTHEST = 6.0  # standard deviations
KEYWORD_SCALE = 4.0  # it is yes or no, and in standard deviations would swing with its rarity
FEEDBACK_SHARE = 0.25  # of the profile; the subject has the rest
NEIGHBOURS = 3  # links on each side
EARLY_TERMS = 60
RIDGE = 2.0


class Feature(StrEnum):
    """A link's name is the words of its anchors and its address."""

    KEYWORD = auto()  # in its name
    NAME = auto()  # its match to the profile
    NAME_USE = auto()  # the merit of the pages that use its name's words
    NAME_STRESS = auto()  # the same, by how much those pages make of them
    NAME_RARITY = auto()
    MEANING = auto()  # the nearness of its name to the keywords
    LIKE_TITLES = auto()  # the merit foretold from its name, by a fit to the pages' names
    LIKE_PAGES = auto()  # the same, by a fit to the pages' texts
    CONTEXT = auto()  # the match of the words around it to the profile, on average
    BEST_CONTEXT = auto()
    CONTEXT_USE = auto()
    BEST_PARENT = auto()
    PARENTS = auto()  # their mean merit
    FEW_STRANGERS = auto()  # few pages off the subject link to it
    EARLY = auto()  # in a good page
    NEIGHBOURS = auto()  # the merit of the pages linked beside it
    SIBLINGS = auto()  # and of all that its parents link to
    CO_CITED = auto()


Columns = Iterator[tuple[Feature, Numbers]]


def features_of(graph: Graph, subject: Subject, merit: Merit, waiting: Indexes) -> Numbers:
    """A row for each waiting node, with each feature in standard deviations over all of them."""
    by_node = (*_of_words(graph, subject, merit), *_of_links(graph, merit.pages))
    columns = {feature: values[waiting] for feature, values in by_node}
    columns.update(_of_meanings(graph, subject, merit.pages, waiting))
    raw = np.array([columns[feature] for feature in Feature])
    spread = raw.std(axis=1, keepdims=True) + 1e-6
    rows: Numbers = ((raw - raw.mean(axis=1, keepdims=True)) / spread).clip(-FURTHEST, FURTHEST)
    rows[0] = KEYWORD_SCALE * columns[Feature.KEYWORD]
    return rows.T


def _of_words(graph: Graph, subject: Subject, merit: Merit) -> Columns:
    size, terms, children = len(graph.nodes), len(graph.vocabulary), graph.children.all
    names, pages, usual = graph.names, graph.page_terms, merit.pages.mean()
    lengths = np.bincount(names.rows.all, minlength=size).clip(1)
    parents = np.bincount(children, minlength=size).clip(1)
    profile = (1 - FEEDBACK_SHARE) * graph.spread(subject.vector).clip(0)
    profile += FEEDBACK_SHARE * merit.profile
    users = np.bincount(pages.terms.all, minlength=terms)
    use = (total(pages.terms.all, merit.pages[pages.rows.all], terms) + usual) / (users + 2)
    stress = (pages.by_term(merit.pages, terms) + 0.03 * usual) / (
        total(pages.terms.all, pages.weights.all, terms) + 0.06
    )
    yield Feature.KEYWORD, np.sign(names.by_row(graph.spread(subject.plain), size))
    yield Feature.NAME, np.sqrt(names.by_row(profile, size) / np.sqrt(lengths))
    yield Feature.NAME_USE, names.by_row(use, size) / lengths
    yield Feature.NAME_STRESS, names.by_row(stress, size) / lengths
    yield Feature.NAME_RARITY, names.by_row(graph.rarities.all, size) / lengths
    context = np.sqrt(graph.contexts.by_row(profile, len(children)))
    yield Feature.CONTEXT, total(children, context, size) / parents
    yield Feature.BEST_CONTEXT, greatest(children, context, size)
    context_use = graph.contexts.by_row(use - usual, len(children))
    yield Feature.CONTEXT_USE, total(children, context_use, size) / (parents + 1)


def _of_links(graph: Graph, merit: Numbers) -> Columns:
    size, sources, children = len(graph.nodes), graph.parents.all, graph.children.all
    parent, usual = merit[sources], merit.mean()
    parents = np.bincount(children, minlength=size).clip(1)
    yield Feature.BEST_PARENT, greatest(children, parent, size)
    yield Feature.PARENTS, total(children, parent, size) / (parents + 1)
    yield Feature.FEW_STRANGERS, -np.log1p(total(children, 1 - parent, size))
    yield Feature.EARLY, greatest(children, parent / (1 + graph.places.all / EARLY_TERMS), size)
    pages = graph.node_pages.all[children]
    is_read = (pages >= 0) * 1.0
    child = is_read * merit[pages]
    near, near_read = (total(children, _beside(sources, each), size) for each in (child, is_read))
    yield Feature.NEIGHBOURS, (near + usual / 2) / (near_read + 1)
    kin, kin_read = (
        total(children, total(sources, each, len(merit))[sources], size)
        for each in (child, is_read)
    )
    yield Feature.SIBLINGS, (kin + usual) / (kin_read + 2)
    surplus = total(sources, (child - usual * is_read) / np.sqrt(parents[children]), len(merit))
    surplus /= np.sqrt(np.bincount(sources, minlength=len(merit)).clip(1))
    yield Feature.CO_CITED, total(children, surplus[sources], size) / np.sqrt(parents)


def _of_meanings(graph: Graph, subject: Subject, merit: Numbers, waiting: Indexes) -> Columns:
    pages, all_names = graph.page_meanings.all, graph.name_meanings.all
    titles = unit(unit(all_names[graph.page_nodes.all]) + pages[:, 0])
    directions = np.array([subject.direction, _fit(titles, merit), _fit(pages[:, 2], merit)])
    cosines = directions.astype(np.float32) @ unit(all_names[waiting]).T
    yield from zip((Feature.MEANING, Feature.LIKE_TITLES, Feature.LIKE_PAGES), cosines, strict=True)


def _beside(sources: Indexes, values: Numbers) -> Numbers:
    """For each edge, the sum over its neighbours on the same page."""
    sums = np.zeros(len(values))
    for step in range(1, NEIGHBOURS + 1):
        is_same = sources[step:] == sources[:-step]
        sums[step:] += is_same * values[:-step]
        sums[:-step] += is_same * values[step:]
    return sums


def _fit(meanings: Floats, merit: Numbers) -> Numbers:
    """Ridge regression."""
    rows = (meanings - meanings.mean(axis=0)).astype(np.float64)
    return np.linalg.solve(rows.T @ rows + RIDGE * np.eye(rows.shape[1]), rows.T @ merit)
