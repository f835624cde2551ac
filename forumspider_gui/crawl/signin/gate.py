"""Stand between fetching and reading, and let no guest's view pass for a member's.

An answer that a lapsed session would explain is held back while a witness, a page that was
readable, is fetched again. If the witness is as it was, the answer is that page's own affair.
If not, the host pauses and its pages stay queued.
"""

from collections import defaultdict
from dataclasses import dataclass, field, replace
from itertools import count

from forumspider_gui.crawl.control import Control
from forumspider_gui.crawl.fetching import Fetcher
from forumspider_gui.crawl.mode import Verdict
from forumspider_gui.crawl.signin.access import Access
from forumspider_gui.crawl.signin.cookies import site_at
from forumspider_gui.crawl.signin.footing import (
    has_private_title,
    is_refusal,
    named_plainly,
    seen_in,
    wall_in,
)
from forumspider_gui.crawl.signin.jar import SessionJar
from forumspider_gui.net.outcome import Cause, Failure, Job, Outcome, Reply
from forumspider_gui.page.membership import Seen
from forumspider_gui.page.walls import NOT_ALLOWED, Wall
from forumspider_gui.store.access import Need
from forumspider_gui.store.facts import Sort
from forumspider_gui.store.frontier import Link, Route, State
from forumspider_gui.store.history import History, Sight
from forumspider_gui.store.project import Project
from forumspider_gui.urls.actions import logs_out

PRIVATE = "It is a private page, such as your messages or settings, and is never collected."
SIGNS_OUT = "It would sign you out."
LAPSED = "The site no longer shows you as signed in."
GUEST_REFUSALS = 3  # in a row, before a guest wonders whether the whole site has shut them out
WAIT_SECONDS = 0.1
FIRST_JOB = -1_000_000_000  # the witnesses' jobs count down from here, far from any link's id


@dataclass
class _Doubt:
    witnesses: list[str]  # yet to be asked
    held: list[Outcome]
    # What came after the witness was sent for may be younger than its answer.
    late: list[Outcome] = field(default_factory=list)


class Gate:
    def __init__(self, project: Project, downloader: Fetcher, jar: SessionJar) -> None:
        self._project, self._downloader = project, downloader
        self.access = Access(project, jar)
        self._doubts: dict[str, _Doubt] = {}
        self._trials: dict[int, str] = {}  # the host of each witness's job
        self._job_ids = count(FIRST_JOB, -1)
        self._refused: dict[str, list[int]] = defaultdict(list)  # since a page was last read
        self._cleared: set[int] = set()

    @property
    def is_busy(self) -> bool:
        return bool(self._doubts)

    def opens_more(self, control: Control) -> bool:
        """Ask before the run's first page: has the user signed in since a guest read the site?"""

        def fetch(url: str) -> Reply | Failure | None:
            job = Job(next(self._job_ids), url)
            self._downloader.submit(job)
            while not control.stopped:
                for outcome in self._downloader.collect(WAIT_SECONDS):
                    if outcome.job.id == job.id:
                        return named_plainly(url, outcome.result)
            return None

        return self.access.try_new_sessions(fetch)

    def admits(self, host: str) -> bool:
        """Ask only of a host that has pages waiting."""
        is_open = host not in self.access.paused and self.access.is_home(host)
        if is_open and (need := self.access.lack(host)) is not Need.NOTHING:
            self.access.pause(host, need)
        return host not in self.access.paused and host not in self._doubts

    def objection(self, url: str) -> Failure | None:
        """For an address that was typed, or that looked harmless to a guest."""
        if logs_out(url):
            return Failure(url, Cause.VETOED, SIGNS_OUT)
        return Failure(url, Cause.VETOED, PRIVATE) if self.access.jar.is_private(url) else None

    def screen(self, outcome: Outcome) -> tuple[list[Outcome], list[Outcome]]:
        """The answers that may be read now, and those whose links stay queued."""
        self.access.jar.keep_renewed(at_once=False)
        if outcome.job.id in self._trials:
            return self._hear_witness(outcome)
        link = self._project.frontier.get(outcome.job.id)
        if link.route is Route.STYLE:
            return [outcome], []
        outcome = replace(outcome, result=self._tidied(link, outcome))
        if not self._is_suspect(link.host, outcome.result):
            return [outcome], []
        if link.host in self.access.paused:
            return [], [outcome]
        if doubt := self._doubts.get(link.host):
            doubt.late.append(outcome)
        else:
            self._doubt(link.host, [outcome])
        return [], []

    def note(self, link: Link, result: Reply | Failure, verdict: Verdict) -> Verdict:
        """Learn from what became of a page. Call it inside a transaction."""
        access, host = self.access, link.host
        was_cleared = link.id in self._cleared
        self._cleared.discard(link.id)
        if link.route is Route.STYLE or not access.is_home(host):
            return verdict
        if verdict.state is State.DONE and isinstance(result, Reply):
            access.note_read(host, result)
            self._refused.pop(host, None)
        is_captcha = verdict.reason == Wall.CAPTCHA
        if not (is_captcha or is_refusal(result) or verdict.reason == Wall.LOGIN):
            return verdict
        if host in access.paused:
            return Verdict(State.QUEUED)
        if access.level(host) is Seen.MEMBER and not is_captcha:
            return replace(verdict, reason=NOT_ALLOWED)
        if is_captcha or self._is_worth_an_offer(link):
            access.offer(host, Need.CAPTCHA if is_captcha else Need.MEMBERS, link.url)
        if not was_cleared:
            self._refused[host].append(link.id)
            patience = 1 if is_captcha or access.has_session(host) else GUEST_REFUSALS
            if len(self._refused[host]) >= patience and host not in self._doubts:
                self._doubt(host, [])
        return verdict

    def _is_worth_an_offer(self, link: Link) -> bool:
        """Every shop has a page for customers, and most members a board that is not for them."""
        if self.access.level(link.host) > Seen.GUEST:
            return link.contents is not None
        return link.route is Route.SEED or self._project.facts.settings().mode is Sort.FORUM

    def _tidied(self, link: Link, outcome: Outcome) -> Reply | Failure:
        result = named_plainly(outcome.job.url, outcome.result)
        if isinstance(result, Failure):
            return result
        if link.route is Route.SEED:
            self.access.add_home(result.url)
        if not self.access.jar.stamp(site := site_at(result.url)):
            return result
        # A thread may well be titled "Private messages".
        is_listed = link.route in (Route.ROW, Route.PAGER) and not result.redirects
        if self.access.jar.bars(result.url) or (not is_listed and has_private_title(result)):
            return Failure(result.url, Cause.VETOED, PRIVATE)
        url = self.access.jar.blot_out(result.url.encode(), site).decode()
        return replace(result, url=url, body=self.access.jar.blot_out(result.body, site))

    def _is_suspect(self, host: str, result: Reply | Failure) -> bool:
        if (level := self.access.level(host)) is Seen.GUEST:
            return False
        if isinstance(result, Failure):  # many sites tell a guest that a hidden thread is not there
            return is_refusal(result) or result.cause is Cause.MISSING
        seen = seen_in(result)
        return seen is not None and seen < level

    def _doubt(self, host: str, held: list[Outcome]) -> None:
        if footing := self.access.footing(host):
            self._doubts[host] = _Doubt(footing.witnesses, held)
            self._call_witness(host)

    def _call_witness(self, host: str) -> None:
        job = Job(next(self._job_ids), self._doubts[host].witnesses.pop(0))
        self._trials[job.id] = host
        self._downloader.submit(job)

    def _hear_witness(self, outcome: Outcome) -> tuple[list[Outcome], list[Outcome]]:
        host = self._trials.pop(outcome.job.id)
        doubt, level = self._doubts[host], self.access.level(host)
        result = named_plainly(outcome.job.url, outcome.result)
        if isinstance(result, Failure) and result.temporary:
            # Nothing can be told now, so these pages count as not fetched.
            del self._doubts[host]
            return [replace(each, result=result) for each in doubt.held + doubt.late], []
        need = _need(result, level)
        # Only a member's mark on any one page is proof. Else a missing page says nothing.
        is_unsure = need is Need.LAPSED if level is Seen.MEMBER else wall_in(result) is Wall.GONE
        if is_unsure and doubt.witnesses:
            self._call_witness(host)
            return [], []
        del self._doubts[host]
        if need is not Need.NOTHING:
            self._pause(host, need, outcome.job.url, doubt.held + doubt.late)
            return [], doubt.held + doubt.late
        self._refused.pop(host, None)
        self._cleared.update(each.job.id for each in doubt.held)
        if doubt.late:
            self._doubt(host, doubt.late)
        return doubt.held, []

    def _pause(self, host: str, need: Need, url: str, held: list[Outcome]) -> None:
        project = self._project
        with project.transaction():
            self.access.pause(host, need, url)
            for link_id in self._refused.pop(host, ()):
                project.frontier.queue_again(link_id)
            for each in held:
                reason = Wall.CAPTCHA if need is Need.CAPTCHA else LAPSED
                project.part(History).note_unread(each.job.id, Sight.UNCHECKED, reason)


def _need(witness: Reply | Failure, level: Seen) -> Need:
    seen, wall = seen_in(witness), wall_in(witness)
    if wall is Wall.CAPTCHA:
        return Need.CAPTCHA
    if level is Seen.MEMBER:
        return Need.NOTHING if seen is Seen.MEMBER else Need.LAPSED
    if wall is Wall.LOGIN or (seen is not None and seen < level):
        return Need.MEMBERS if level is Seen.GUEST else Need.LAPSED
    return Need.NOTHING
