"""Work out where a page keeps its posts: which records, and which column is which."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from statistics import fmean

from forumspider_gui.page import authors, bodies
from forumspider_gui.page.dom import BLOCK_GAPS, Node, Page
from forumspider_gui.page.fields import Column, Slot, align, cells_of
from forumspider_gui.page.mentions import Mention, Mentions, date_score
from forumspider_gui.page.names import Cue
from forumspider_gui.page.noise import Noise
from forumspider_gui.page.quotes import is_quote
from forumspider_gui.page.regions import (
    Reach,
    Record,
    Selector,
    cut_records,
    reach_of,
    repeated_groups,
    select,
)
from forumspider_gui.page.text import span

CANDIDATES = 6  # regions aligned in full; the right one is nearly always in the first three
FEW, ALIKE = 3, 0.4  # any two or three blocks have some date and name; so few must be really alike
SAMPLE = 24  # records aligned; more tell nothing new about the columns
DATE_LINE_SIZE = 150  # a date in a larger node is not that node's whole point

POST_NAME = Cue(r"post|message|comment|repl(y|ies)|answer|\bmsg|floor")


@dataclass(frozen=True, slots=True)
class Layout:
    """Enough to read any page of the same template, even one with a single post."""

    anchor: Selector
    reach: Reach
    body: tuple[Slot, ...]
    author: tuple[Slot, ...]
    author_box: tuple[Slot, ...]  # around the author: a guest's name has other markup
    date: tuple[Slot, ...]
    extras: tuple[int, ...] = ()  # own keys of template texts that lie inside the body


@dataclass(frozen=True, slots=True)
class Candidate:
    layout: Layout
    records: Sequence[Record]
    bodies: Sequence[Node]
    score: float


def find_layouts(page: Page, mentions: Mentions, noise: Noise) -> list[Candidate]:
    """The regions that could be posts, the likeliest first."""
    finder = _Finder(page, mentions, noise)
    regions = sorted(finder.regions(), key=lambda region: -region[0])[:CANDIDATES]
    candidates = [
        finder.judge(selector, anchors, records) for _, selector, anchors, records in regions
    ]
    ranked = sorted(filter(None, candidates), key=lambda candidate: -candidate.score)
    outer = next((other for other in ranked[1:] if _shelters(other, ranked[0])), None)
    return [outer, *ranked] if outer else ranked


def _shelters(outer: Candidate, inner: Candidate) -> bool:
    """Whether `inner` is only the short replies tucked under the posts of `outer`."""
    return (
        outer.score > inner.score / 3
        and outer.bodies[0].index < inner.bodies[0].index
        and all(
            any(
                a.end <= b.index and r.holds(a) and r.holds(b)
                for a in outer.bodies
                for r in outer.records[:SAMPLE]
            )
            for b in inner.bodies
        )
        and not any(a.holds(b) or b.holds(a) for a in outer.bodies for b in inner.bodies)
        and sum(any(map(record.holds, inner.bodies)) for record in outer.records)
        < len(inner.bodies)
    )


def _likeness(page: Page, records: Sequence[Record], columns: list[Column], body: Column) -> float:
    """The least share, in any record, of the texts around the body that are aligned."""
    aligned = {
        node
        for column in columns
        if column.slots[0][0] != 2 or len(column.slots) > 1
        for node in column.found
    }
    shares = []
    for record, inner in zip(records, body.nodes, strict=True):
        around = [page.texts[n].node for n in record.texts if inner is None or n not in span(inner)]
        shares.append(fmean(node in aligned for node in around) if around else 0)
    return min(shares)


def _box(names: Column | None, columns: list[Column], body: Column) -> tuple[Slot, ...]:
    """The tightest column around the names that every record has, and that holds no body."""
    for column in sorted(columns, key=lambda column: -column.found[0].depth) if names else ():
        assert names is not None
        pairs = [(box, name) for box, name in zip(column.nodes, names.nodes, strict=True) if name]
        if column.coverage == 1 and all(
            box and box.holds(name) and box is not name and box.tag in BLOCK_GAPS
            for box, name in pairs
        ):
            return (
                ()
                if any(box.holds(node) for box in column.found[:2] for node in body.found[:2])
                else column.slots
            )
    return ()


class _Finder:
    def __init__(self, page: Page, mentions: Mentions, noise: Noise) -> None:
        self._page, self._mentions, self._noise = page, mentions, noise
        self._profile_links = [link for link in page.links if authors.is_profile_link(link)]
        self._name_scores: dict[Node, float] = {}
        self._quoted: dict[Node, bool] = {}

    def regions(self) -> Iterator[tuple[float, Selector, list[Node], list[Record]]]:
        met: set[tuple[tuple[int, int], ...]] = set()
        for selector, anchors in repeated_groups(self._page, self._mentions):
            outer = anchors[0].meets(anchors[-1])
            if outer.size == outer.link_size or not self._count_signs(outer.index, outer.end) > 1:
                continue
            records = cut_records(self._page, self._mentions, anchors)
            extent = tuple((record.start, record.end) for record in records)
            signed = self._signed(records)
            if len(signed) > 1 and extent not in met:
                met.add(extent)
                promise = sum(math.log1p(record.size - record.link_size) for record in signed)
                promise *= (len(signed) / len(records)) ** 0.5
                yield promise, selector, anchors, records

    def _count_signs(self, start: int, end: int) -> int:
        return len(self._mentions.between(start, end)) or sum(
            start <= link.index < end for link in self._profile_links
        )

    def _signed(self, records: Sequence[Record]) -> list[Record]:
        """The records that have a date or, where the page gives no dates, a member's link."""
        records = self._noise.clear_of(records)
        dated = [r for r in records if self._mentions.posting(r.start, r.end)]
        is_named = all(any(node.says(POST_NAME) for node in record.nodes) for record in records)
        if len(dated) > 1 or not is_named:
            return dated
        return [r for r in records if any(map(r.holds, self._profile_links))]

    def judge(
        self, selector: Selector, anchors: list[Node], everything: list[Record]
    ) -> Candidate | None:
        signed = self._signed(everything)
        records = signed[:SAMPLE]
        columns = align([cells_of(self._page, record) for record in records])
        dates = self._date_column(columns, records)
        names, name_score = self._author_column(columns, records)
        labels = [
            [column.nodes[place] for column in (dates, names) if column]
            for place in range(len(records))
        ]
        label_nodes = [[node for node in nodes if node] for nodes in labels]
        label_texts = {
            index for nodes in label_nodes for node in nodes for index in self._label_texts(node)
        }
        for record in records:  # dates of joining and editing
            side_dates = self._mentions.between(record.start, record.end)
            label_texts.update(i for date in side_dates if date.is_side_date for i in date.texts)
        weights = bodies.Weights(self._page, records, label_texts)
        scored = [
            (bodies.body_score(column, records, weights, label_nodes), column)
            for column in columns
            if column is not names
        ]
        if not scored or not (dates or names):
            return None
        fit, body = max(scored, key=lambda entry: entry[0])
        if len(records) <= FEW and _likeness(self._page, records, columns, body) < ALIKE:
            return None
        mass = sum(math.log1p(weights.written(span(node))) for node in body.found)
        named = fmean(
            any(node.says(POST_NAME) for node in found.lineage(5)) for found in body.found
        )
        evidence = (
            0.1
            + (dates.coverage if dates else 0)
            + 1.5 * min(name_score / 3, 1) * (names.coverage if names else 0)
        )
        score = mass * len(signed) / len(records) * evidence * (1 + 0.3 * named)
        score *= min(max(fit, 0.05), 1) ** 0.5
        selector, reach = self._steadiest_anchor(selector, anchors, everything, body)
        layout = Layout(
            selector,
            reach,
            body.slots,
            names.slots if names else (),
            _box(names, columns, body),
            dates.slots if dates else (),
            self._extras(body, weights),
        )
        return Candidate(layout, signed, body.found, score)

    def _label_texts(self, node: Node) -> range:
        found = self._mentions.between(node.index, node.index + 1)
        return found[0].texts if found and node.size > DATE_LINE_SIZE else span(node)

    def _in_quote(self, node: Node, record: Record) -> bool:
        """Some templates use <blockquote> for the whole body, but never for author or date."""
        for outer in node.lineage(node.depth - record.nodes[0].depth):
            if outer not in self._quoted:
                self._quoted[outer] = is_quote(self._page, outer)
            if self._quoted[outer]:
                return True
        return False

    def _date_column(self, columns: list[Column], records: Sequence[Record]) -> Column | None:
        by_node: dict[Node, Mention] = {}
        for record in records:
            for mention in self._mentions.posting(record.start, record.end):
                if not self._in_quote(mention.node, record):
                    by_node.setdefault(mention.node, mention)

        def score(column: Column) -> float:
            found = [by_node[node] for node in column.found if node in by_node]
            if len(found) < len(column.found) / 2:
                return 0
            # Dates of posting run one way; dates of joining do not.
            days = [(w.year, w.month, w.day) for m in found if (w := m.written) and w.is_complete]
            rising = [a <= b for a, b in pairwise(days)]
            order = max(fmean(rising), 1 - fmean(rising)) if len(rising) > 2 else 1
            in_prose = fmean(mention.node.size > DATE_LINE_SIZE for mention in found)
            return sum(map(date_score, found)) * (1 + order) * (1 - 0.5 * in_prose)

        best = max(columns, key=score, default=None)
        return best if best and score(best) else None

    def _author_column(
        self, columns: list[Column], records: Sequence[Record]
    ) -> tuple[Column | None, float]:
        best, best_score, best_rank = None, 0.0, -math.inf
        for column in columns:
            pairs = [(n, r) for n, r in zip(column.nodes, records, strict=True) if n]
            short = sum(0 < node.size <= authors.LARGEST_HOLDER for node, _ in pairs)
            if (
                short < len(pairs) * 0.8
                or self._name_score(*pairs[0]) == self._name_score(*pairs[-1]) == -1
            ):
                continue
            score = sum(self._name_score(*pair) for pair in pairs) / len(records)
            if score > -0.5:
                # Names differ where ranks and buttons do not, unless one person wrote it all.
                different = len({authors.name_in(self._page, node) for node, _ in pairs})
                score += min(different - 1, 3) / 3
                rank = score - (different == 1 and len(pairs) > 2)
                if score > 0 and rank > best_rank:
                    best, best_score, best_rank = column, score, rank
        return best, best_score

    def _name_score(self, node: Node, record: Record) -> float:
        """Regions overlap, so the same nodes come up again and again."""
        if node not in self._name_scores:
            score = authors.name_score(self._page, self._mentions, node, record)
            self._name_scores[node] = -1 if score > -1 and self._in_quote(node, record) else score
        return self._name_scores[node]

    def _extras(self, body: Column, weights: bodies.Weights) -> tuple[int, ...]:
        """Labelled nodes in every body that always say the same, such as a Reply button."""
        keys = [
            {
                inner.keys[0]
                for inner in self._page.inside(node)[1:]
                if inner.size
                and (inner.label or inner.link)
                and weights.template_texts.issuperset(span(inner))
                and any(outer.label for outer in inner.lineage(inner.depth - node.depth))
                and not self._in_quote(inner, Record((node,)))
            }
            for node in body.found
        ]
        return tuple(sorted(set.intersection(*keys))) if len(keys) > 2 else ()

    def _steadiest_anchor(
        self,
        selector: Selector,
        anchors: list[Node],
        records: list[Record],
        body: Column,
    ) -> tuple[Selector, Reach]:
        """The body is the best anchor where it occurs nowhere else: lists share other markup."""
        wanted = set(body.found)
        for way, key, occurrence in body.slots:
            if occurrence or (way == 2 and body.found[0].label):
                continue
            found = select(self._page, self._mentions, Selector(way, key))
            is_flat = all(a.end <= b.index for a, b in pairwise(found))
            is_single = all(sum(map(record.holds, found)) <= 1 for record in records[:SAMPLE])
            if is_flat and is_single and wanted <= set(found) and len(found) <= len(records) + 1:
                cut = cut_records(self._page, self._mentions, found)
                if len(set(cut) & set(records)) >= len(wanted) - 1:
                    return Selector(way, key), reach_of(found, cut)
        return selector, reach_of(anchors, records)
