"""One page in the renderer: what it has asked for, what went wrong, and what it comes to."""

import time
from dataclasses import dataclass, field, replace
from http import HTTPStatus

from forumspider_gui.crawl.scripts.built import built_reply
from forumspider_gui.crawl.scripts.pipe import Message
from forumspider_gui.net.failures import failure, from_status
from forumspider_gui.net.limits import Limits
from forumspider_gui.net.outcome import Cause, Failure, Job, Reply
from forumspider_gui.page.decoding import decode
from forumspider_gui.page.shells import BESIDE_NOTHING, own_size
from forumspider_gui.urls.normal import host_of, public_form, same_site


@dataclass
class Showing:
    job: Job
    shell: Reply
    is_shell: bool  # if not, it is built only because its site's pages are
    loads: int  # how often it may load more
    asked: dict[int, Message] = field(default_factory=dict)  # by the id of the job
    requests: int = 0
    is_opened: bool = False
    cut: str = ""  # the limit for which it has been told to finish
    # Its own seconds: those spent waiting for the network, or for a turn at it, are left out.
    seconds: float = 0.0
    stalled: float = 0.0
    ticked: float = field(default_factory=time.monotonic)
    _has_settled: bool = False
    _sources: set[str] = field(default_factory=set)  # the hosts that have given it data
    _missed: dict[str, Failure] = field(default_factory=dict)  # may well work another time
    _refused: Failure | None = None  # since it last grew
    _first_failure: Failure | None = None

    def tick(self) -> None:
        now = time.monotonic()
        passed, self.ticked = min(now - self.ticked, 1.0), now  # the computer may have slept
        if not self.asked:
            self.seconds += passed
            self.stalled += passed

    def note_growth(self) -> None:
        self._has_settled, self._refused = True, None

    def note(self, request: Message, result: Reply | Failure) -> None:
        url, kind = request["url"], request["kind"]
        if kind == "style":
            return
        if isinstance(result, Reply):
            self._missed.pop(url, None)
            if result.status < HTTPStatus.BAD_REQUEST:
                self._sources.update([host_of(url)] if kind == "data" and result.body else [])
                return
            result = from_status(url, result.status)
        is_own = same_site(url, self.shell.url) or host_of(url) in self._sources
        if self._first_failure is None or (is_own and result.cause is Cause.ROBOTS):
            self._first_failure = result
        if is_own and (result.temporary or result.cause is Cause.TOO_LARGE):
            self._missed[url] = result
        # Many lists answer 400 or 404 for the page after their last.
        elif (
            is_own
            and self._has_settled
            and (result.cause is Cause.ROBOTS or result.status in (401, 403))
        ):
            self._refused = result

    def result(self, built: Message, limits: Limits) -> tuple[Reply | Failure, bool]:
        """And whether the scripts have proved to be needed."""
        shell, html = self.shell, built["html"]
        before = own_size(decode(shell.body, shell.content_type, shell.url)[0])
        has_grown = own_size(html) > before + BESIDE_NOTHING
        trouble = next(iter(self._missed.values()), None) or self._refused
        first = self._first_failure
        if (
            self.is_shell
            and first
            and (not has_grown or (first.cause is Cause.ROBOTS and not self._sources))
        ):
            return self._unbuilt(trouble or first), False
        reply = built_reply(
            shell, built["url"], html, self._shortfall(self.cut or built["cut"], trouble)
        )
        if len(reply.body) > limits.body_bytes:
            size = f"{limits.body_bytes / 2**20:.3g} MB"
            return failure(shell.url, Cause.TOO_LARGE, size, shell.status), has_grown
        if self.is_shell and not has_grown and before <= BESIDE_NOTHING:
            return self.failed(f"The page {self.address} stays empty even in a browser."), False
        return reply, has_grown

    @property
    def address(self) -> str:
        return public_form(self.shell.url)

    def failed(self, message: str) -> Failure:
        return Failure(self.shell.url, Cause.SCRIPTS, message)

    def _unbuilt(self, cause: Failure) -> Failure:
        """That something which it asked for is missing does not show that the page is gone."""
        if cause.cause in (Cause.ROBOTS, Cause.REFUSED):
            return replace(cause, url=self.shell.url)
        lacking = public_form(cause.url)
        return self.failed(
            f"The page {self.address} stays empty, because {lacking} could not be fetched."
        )

    def _shortfall(self, cut: str, trouble: Failure | None) -> str:
        page = self.address
        if cut == "time":
            return f"Only part of {page} was read: its scripts took too long to show the rest."
        if cut:
            return f"Only part of {page} was read: it goes on past the limit for one page."
        if trouble and trouble.cause is Cause.ROBOTS:
            return f"Only part of {page} was read: the site's robots.txt forbids the rest."
        if trouble:
            lacking = public_form(trouble.url)
            return f"Only part of {page} was read, because {lacking} could not be fetched."
        return ""
