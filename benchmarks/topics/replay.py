"""Crawl a recorded site by topic without HTTP or a crawl file, with the product's own methods."""

import gc
import json
import lzma
import pickle
import random
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from pathlib import Path

import numpy as np

from forumspider_gui.crawl.topic.passages import matter_of
from forumspider_gui.page.reading import read_page
from forumspider_gui.topic.baselines import Ranker
from forumspider_gui.topic.counting import Terms, gist_of
from forumspider_gui.topic.gist import Visit
from forumspider_gui.topic.guide import Guide, links_ahead
from forumspider_gui.topic.keywords import Keywords
from forumspider_gui.topic.relevance import Subject, Vector, dot, normalised

ORIGIN = "http://recording.invalid"
TOPIC_FILES = ("topics.json", "more-topics.json")


@dataclass(frozen=True)
class Page:
    visit: Visit
    counts: Vector  # of the topics' keywords, as shares of the page's length
    simple: list[float]  # for each topic


@dataclass(frozen=True)
class Topic:
    name: str
    subject: Subject
    relevant: np.ndarray  # for each page
    starts: list[list[int]]  # the recording's seeds, then more of the same sort

    @property
    def size(self) -> int:
        return int(self.relevant.sum())


class Recording:
    def __init__(self, folder: Path, starts: int, cache: Path | None) -> None:
        listed = [t for name in TOPIC_FILES for t in json.loads((folder / name).read_bytes())]
        subjects = [Subject(Keywords(topic["keywords"])) for topic in listed]
        gc.disable()  # it would walk millions of young objects again and again
        if cache and cache.exists():
            places, self.pages = pickle.loads(cache.read_bytes())
        else:
            places, self.pages = _read(folder, subjects)
            if cache:
                cache.write_bytes(pickle.dumps((places, self.pages)))
        gc.freeze()
        gc.enable()
        self.topics = []
        for topic, subject in zip(listed, subjects, strict=True):
            relevant = np.isin(list(places), topic["relevant"])
            seeds = [[places[path] for path in topic["seeds"]], *self._starts(relevant, starts - 1)]
            self.topics.append(Topic(topic["name"], subject, relevant, seeds))

    def crawl(
        self,
        topic: Topic,
        seeds: list[int],
        ranker: Ranker,
        budget: int,
        watch: Callable[[Guide], None] | None = None,
    ) -> list[int]:
        """The pages in the order of their fetching."""
        guide, subject = Guide(ranker, topic.subject), topic.subject
        in_hand, read, waiting = list(seeds), [], {}
        while in_hand and len(read) < budget:
            page = self.pages[in_hand.pop(0)]
            score, cosine = subject.weighted(page.visit.terms), dot(subject.plain, page.counts)
            guide.learn(replace(page.visit, turn=len(read), score=score, cosine=cosine))
            guide.drop(in_hand)
            read.append(page.visit.id)
            if guide.is_due:
                waiting.update((link, priority) for link, priority, _ in guide.rank())
                if watch:
                    watch(guide)
            while waiting and len(in_hand) < links_ahead(len(read)):
                in_hand.append(max(waiting, key=waiting.get))
                del waiting[in_hand[-1]]
                guide.take(in_hand[-1])
        return read

    def _starts(self, relevant: np.ndarray, count: int) -> list[list[int]]:
        """Random pages off the topic: one a single link from it, and one two links away."""
        rings, reached = [], relevant.copy()
        for _ in range(2):
            visits = (page.visit for page in self.pages if not reached[page.visit.id])
            rings.append([v.id for v in visits if any(reached[lead[0]] for lead in v.leads)])
            reached[rings[-1]] = True
        chance = random.Random(1)
        return [[chance.choice(ring) for ring in rings] for _ in range(count)]


def _read(folder: Path, subjects: list[Subject]) -> tuple[dict[str, int], list[Page]]:
    with lzma.open(folder / "day1.jsonl.xz", "rt", encoding="utf-8") as lines:
        bodies = {page["path"]: page["body"] for page in map(json.loads, lines)}
    places = {path: place for place, path in enumerate(bodies)}
    keywords = Keywords(word.typed for each in subjects for word in each.keywords.sought)
    terms, pages = Terms(keywords), []
    for path, body in bodies.items():
        matter = matter_of(read_page(body.encode(), ORIGIN + path, datetime.now(UTC)))
        gist = gist_of(matter.passages, matter.anchors, terms)
        leads = {}
        for lead in gist.leads:
            if (target := lead.url.removeprefix(ORIGIN)) in places and target != path:
                leads.setdefault(target, (places[target], "", lead))
        counts = normalised(Counter(gist.body) + Counter(gist.title))
        pages.append(
            Page(
                subjects[0].visit(places[path], "", gist, list(leads.values())),
                {term: counts[term] for term in keywords.words if term in counts},
                [subject.simple(gist) for subject in subjects],
            )
        )
    return places, pages
