"""Decide whether a site that shows no sign of a sign-in may be believed when it shows less."""

from dataclasses import replace

from forumspider_gui.crawl.fetching import Fetcher
from forumspider_gui.crawl.signin.access import Access
from forumspider_gui.crawl.signin.comparing import (
    CHECKING,
    LEARNING,
    MOST_MARKS,
    Comparisons,
    shows_less,
)
from forumspider_gui.crawl.signin.trials import Finding
from forumspider_gui.net.outcome import Cause, Failure, Outcome
from forumspider_gui.page.membership import Seen
from forumspider_gui.store.access import Need
from forumspider_gui.store.project import Project

UNPROVEN = (
    "This page shows less than before, and the site gives no sign that you are still signed in: "
    "sign in again to have it checked."
)


class Vouching:
    def __init__(self, project: Project, fetcher: Fetcher, access: Access) -> None:
        self._project, self._access = project, access
        self.comparisons = Comparisons(fetcher, access.jar.as_guest)
        self._greeted: set[str] = set()
        self._trusted: set[str] = set()  # whose sign-in is new in this run

    def greet(self, host: str) -> None:
        """Look once in a run before reading on: a guest's lists would say that nothing is new."""
        if host not in self._greeted and self._access.level(host) is Seen.UNCLEAR:
            self._greeted.add(host)
            self._compare(host, [])

    def is_loss(self, outcome: Outcome) -> bool:
        link = self._project.frontier.get(outcome.job.id)
        stored = self._project.pages.get(link.page_id) if link.page_id else None
        return stored is not None and shows_less(stored[1], outcome.result)

    def second(self, finding: Finding) -> Finding | None:
        """A witness that reads as before proves nothing here. None if more is being asked."""
        host = finding.host
        if finding.need is not Need.NOTHING or self._access.level(host) is not Seen.UNCLEAR:
            return finding
        return None if self._compare(host, finding.held) else self._unproven(host, finding.held)

    def hear(self, outcome: Outcome) -> Finding | None:
        if (found := self.comparisons.hear(outcome)) is None:
            return None
        host, marks, held = found.host, found.marks, found.held
        footing = self._access.footing(host)
        assert footing is not None
        if marks is None:
            return self._unproven(host, held)
        if footing.marks and not marks:
            return Finding(host, Need.LAPSED, footing.first_witness, held)
        if footing.marked_under != footing.stamp:
            self._trusted.add(host)
            with self._project.transaction():
                self._access.note_marks(host, marks[:MOST_MARKS])
        elif set(footing.marks).isdisjoint(marks):
            return self._unproven(host, held)
        return Finding(host, Need.NOTHING, footing.first_witness, held)

    def _compare(self, host: str, held: list[Outcome]) -> bool:
        """False if the page is known to be the same for everyone."""
        footing = self._access.footing(host)
        assert footing is not None
        is_new = footing.marked_under != footing.stamp
        if is_new or footing.marks:
            turns = LEARNING if is_new else CHECKING
            self.comparisons.open(host, footing.first_witness, turns, held)
        return is_new or bool(footing.marks)

    def _unproven(self, host: str, held: list[Outcome]) -> Finding:
        heard = []
        for each in held:
            if host not in self._trusted and self.is_loss(each):
                with self._project.transaction():
                    self._access.offer(host, Need.UNPROVEN, each.job.url)
                each = replace(each, result=Failure(each.job.url, Cause.REFUSED, UNPROVEN))
            heard.append(each)
        return Finding(host, Need.NOTHING, "", heard)
