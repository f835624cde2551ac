"""Read a page of a topic crawl, and score it against the subject."""

import hashlib
import re
from collections.abc import Iterable
from dataclasses import dataclass

from forumspider_gui.crawl.topic.passages import Matter, matter_of
from forumspider_gui.page.reading import Reading, read_page
from forumspider_gui.store.pages import RawPage
from forumspider_gui.store.scores import Score
from forumspider_gui.topic.counting import Terms, gist_of
from forumspider_gui.topic.gist import Gist
from forumspider_gui.topic.relevance import Subject
from forumspider_gui.topic.snippets import matched, snippet
from forumspider_gui.urls.normal import normal_form

LONGEST_COUNTER = 60  # characters of a line such as "1,204 views · 3 hours ago"
OWN_TEXT = 200  # characters: with less, two pages may differ only in their links

_CLOCK = re.compile(r"(?i)\d|today|yesterday|just now|\bago\b|刚刚|[今昨前]天|小时前")


@dataclass(frozen=True, slots=True)
class Judged:
    reading: Reading
    matter: Matter
    gist: Gist
    score: Score  # the weighted score is filled in from the visit


def read(page: RawPage) -> Reading:
    return read_page(page.body, page.url, page.date, content_type=page.content_type)


def judge(link_id: int, reading: Reading, subject: Subject, terms: Terms) -> Judged:
    matter, keywords = matter_of(reading), subject.keywords
    content = matter.content
    # With no keywords nothing is scored, and the words are not worth their time.
    passages = matter.passages if keywords.sought else None
    gist = gist_of(passages, matter.anchors, terms) if passages else Gist.of_links(matter.anchors)
    links = sorted({normal_form(each.url) for each in matter.anchors if not each.is_noise})
    own_links = links if len(content) < OWN_TEXT else []
    score = Score(
        link_id,
        weighted=0.0,
        simple=subject.simple(gist),
        objection=keywords.objection([matter.title, content]),
        title=matter.title,
        digest=_digest([matter.title, content, *own_links]),
        steady_digest=_digest([matter.title, *steady_lines(content), *own_links]),
        matched=matched(keywords, gist),
        snippet=snippet(keywords, content.removeprefix(matter.title)),
    )
    return Judged(reading, matter, gist, score)


def steady_lines(content: str) -> list[str]:
    lines = (" ".join(line.split()) for line in content.splitlines())
    return [line for line in lines if len(line) > LONGEST_COUNTER or not _CLOCK.search(line)]


def _digest(lines: Iterable[str]) -> str:
    return hashlib.blake2b("\n".join(lines).encode(), digest_size=8).hexdigest()
