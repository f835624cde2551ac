"""Preview any other site: the pasted page and a few that it links to, with their scores."""

from forumspider_gui.crawl.preview.findings import Sample
from forumspider_gui.crawl.preview.visit import SAMPLES, Visit, clipped
from forumspider_gui.crawl.scout import Look
from forumspider_gui.crawl.topic.judging import Judged, judge
from forumspider_gui.store.facts import Settings
from forumspider_gui.topic.counting import Terms
from forumspider_gui.topic.keywords import Keywords
from forumspider_gui.topic.relevance import Subject, tf_idf
from forumspider_gui.urls.normal import normal_form, same_site


class TopicPreview:
    def __init__(self, visit: Visit, settings: Settings) -> None:
        self._visit = visit
        self._keywords = Keywords(settings.keywords, settings.required, settings.excluded)
        self._subject, self._terms = Subject(self._keywords), Terms(self._keywords)

    def look(self, seed: Look) -> None:
        anchors = self._show(seed).matter.anchors
        home = seed.reply.url
        links = {normal_form(each.url): each for each in anchors if same_site(each.url, home)}
        links.pop(normal_form(home), None)
        ranked = sorted(links.values(), key=lambda each: (each.is_noise, -self._promise(each.text)))
        for anchor in ranked[: max(SAMPLES - len(self._visit.glimpse.samples), 0)]:
            if look := self._visit.open(anchor.url, seed):
                self._show(look)

    def _promise(self, text: str) -> float:
        if not self._keywords.sought:
            return 0
        return self._subject.weighted(dict.fromkeys(self._terms.of(text), 1.0))

    def _show(self, look: Look) -> Judged:
        judged = judge(0, look.alone, self._subject, self._terms)
        score = None
        if self._keywords.sought:
            score = self._subject.weighted(tf_idf(judged.gist.weighted))
        title, text = judged.matter.title, "".join(piece for piece, _ in judged.score.snippet)
        samples = [*self._visit.glimpse.samples, Sample(clipped(title), clipped(text), score=score)]
        samples.sort(key=lambda sample: -(sample.score or 0))
        self._visit.note(samples=tuple(samples))
        return judged
