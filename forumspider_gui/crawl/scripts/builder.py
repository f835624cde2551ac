"""Put pages through the renderer one at a time, and their requests through the downloader."""

import time
from collections import deque
from collections.abc import Callable
from itertools import count

from forumspider_gui.crawl.scripts.pipe import Message
from forumspider_gui.crawl.scripts.relaying import Stock, answer_from, job_for, opening_answer
from forumspider_gui.crawl.scripts.renderer import Renderer
from forumspider_gui.crawl.scripts.rules import is_allowed, is_needless
from forumspider_gui.crawl.scripts.showing import Showing
from forumspider_gui.crawl.signin.jar import SessionJar
from forumspider_gui.net.downloader import Downloader
from forumspider_gui.net.failures import failure
from forumspider_gui.net.limits import Limits
from forumspider_gui.net.outcome import Cause, Failure, Job, Outcome, Reply
from forumspider_gui.urls.normal import host_of, same_site
from forumspider_gui.urls.routes import as_route

NO_BROWSER = (
    "This site's pages are built by scripts, and the browser that runs them (Qt WebEngine) could"
    " not start on this computer: install ForumSpider again, or on Linux the libraries it needs."
)
MOST_REQUESTS = 2000  # of one page
MOST_FRUITLESS = 100  # requests for data with nothing new to show: the page will never rest
# Of a page's own seconds: in all, and with nothing new to show. Then it has a few to finish in.
PAGE_SECONDS, STALLED_SECONDS, GRACE_SECONDS = 600.0, 30.0, 15.0
START_SECONDS = 90.0  # a virus scanner reads all of Chromium the first time
PAGES_A_PROCESS = 100
# Of all its processes, which count shared memory again: about 450 with nothing to show.
RESTART_MEGABYTES, MOST_MEGABYTES = 1500, 2500
WEIGH_SECONDS = 2.0
SHUN_SECONDS = 600.0  # another site's host that has not answered would hold up each page again


class Builder:
    """`proved(host)` is called when a host's page turns out to need its scripts."""

    def __init__(self, downloader: Downloader, proved: Callable[[str], None]) -> None:
        self._downloader, self._proved = downloader, proved
        self._waiting: deque[Showing] = deque()
        self._showing: Showing | None = None
        self._renderer: Renderer | None = None
        self._cannot_start = False
        self._stock, self._numbers = Stock(), count(1)
        self._shunned: dict[str, tuple[float, Failure]] = {}
        self._weighed = 0.0
        self._done: list[Outcome] = []

    @property
    def is_busy(self) -> bool:
        return bool(self._showing or self._waiting)

    def has_room(self, host: str) -> bool:
        return all(host_of(each.job.url) != host for each in self._waiting)

    def add(self, job: Job, shell: Reply, is_shell: bool, loads: int, is_partial: bool) -> None:
        self._waiting.append(Showing(job, shell, is_shell, loads, is_partial))

    def take(self, outcome: Outcome) -> None:
        """The outcome of a relayed job. Its page may be done with by now."""
        showing, job, result = self._showing, outcome.job, outcome.result
        if showing is None or (request := showing.asked.pop(job.id, None)) is None:
            return
        if isinstance(result, Reply) and request["kind"] in ("script", "style"):
            self._stock.put(job.url, showing.shell.url, result)
        is_foreign = not same_site(job.url, showing.shell.url)
        if is_foreign and isinstance(result, Failure) and result.temporary:
            self._shunned[host_of(job.url)] = time.monotonic() + SHUN_SECONDS, result
        self._answer(showing, request, result)

    def advance(self) -> list[Outcome]:
        """Call it often. It gives the pages that are done."""
        while self._renderer and (message := self._renderer.hear()):
            self._hear(self._renderer, message)
        if self._showing and self._renderer:
            self._keep_limits(self._showing, self._renderer)
        while self._waiting and not self._showing:
            self._begin(self._waiting.popleft())
        done, self._done = self._done, []
        return done

    def close(self) -> None:
        if self._renderer:
            self._renderer.close()
        self._renderer = None

    def _begin(self, showing: Showing) -> None:
        self._showing, renderer = showing, self._renderer
        if renderer and (
            renderer.pages >= PAGES_A_PROCESS or renderer.megabytes() > RESTART_MEGABYTES
        ):
            self.close()
        try:
            self._renderer = renderer = None if self._cannot_start else self._renderer or Renderer()
        except OSError:
            renderer = None
        if renderer is None:
            self._end(showing, showing.failed(NO_BROWSER))
            return
        renderer.pages += 1
        renderer.send({"do": "build", "url": as_route(showing.shell.url), "loads": showing.loads})

    def _hear(self, renderer: Renderer, message: Message) -> None:
        showing, event = self._showing, message.get("event")
        if event in ("ended", "broken"):
            self._abandon(renderer)
        elif showing is None:
            if event == "request":
                renderer.send({"do": "answer", "id": message["id"]})
        elif event == "request":
            self._relay(showing, renderer, message)
        elif event == "built":
            result, has_grown = showing.result(message, Limits())
            self._end(showing, result)
            if has_grown and showing.is_shell:
                self._proved(host_of(showing.shell.url))
        else:
            showing.note_move(str(event))

    def _relay(self, showing: Showing, renderer: Renderer, request: Message) -> None:
        url, kind, page = request["url"], request["kind"], showing.shell.url
        answer = {"do": "answer", "id": request["id"]}
        jar, guests = self._downloader.cookies, showing.job.jar
        sent = jar if guests is None else guests
        if not showing.is_opened:
            if kind == "page":  # or else it is a straggler from the page before
                showing.is_opened = renderer.is_ready = True
                showing.seconds = showing.stalled = 0.0
                answer |= opening_answer(showing.shell, sent)
            renderer.send(answer)
            return
        job = job_for(request, next(self._numbers), page, sent, is_guest=guests is not None)
        assert job.relayed is not None
        accept, body = request["headers"].get("accept", ""), job.relayed.body
        until, shunned = self._shunned.get(host_of(url), (0.0, None))
        is_barred = bool(showing.cut) or (isinstance(jar, SessionJar) and jar.bars(url))
        if is_barred or is_needless(url, accept, page):
            renderer.send(answer)
        elif not is_allowed(request["method"], url, kind, body, page):
            self._answer(showing, request, failure(url, Cause.VETOED))
        elif shunned and time.monotonic() < until and not same_site(url, page):
            self._answer(showing, request, shunned)
        elif kind in ("script", "style") and (stocked := self._stock.get(url, page)):
            self._answer(showing, request, stocked)
        else:
            showing.requests += 1
            showing.fruitless += kind == "data"
            showing.asked[job.id] = request
            self._downloader.submit(job)

    def _answer(self, showing: Showing, request: Message, result: Reply | Failure) -> None:
        showing.note(request, result)
        answer = answer_from(result, request["kind"]) if isinstance(result, Reply) else {}
        if self._renderer:
            self._renderer.send({"do": "answer", "id": request["id"], **answer})

    def _keep_limits(self, showing: Showing, renderer: Renderer) -> None:
        showing.tick()
        if not showing.is_opened:
            if showing.seconds > START_SECONDS:
                self._abandon(renderer)
            return
        is_heavy = False
        if time.monotonic() - self._weighed > WEIGH_SECONDS:
            self._weighed, is_heavy = time.monotonic(), renderer.megabytes() > MOST_MEGABYTES
        is_late = showing.seconds > PAGE_SECONDS or showing.stalled > STALLED_SECONDS
        is_late = is_late or showing.fruitless > MOST_FRUITLESS
        if showing.cut:
            if showing.stalled > GRACE_SECONDS:
                self._abandon(renderer)
        elif is_late or is_heavy or showing.requests > MOST_REQUESTS:
            showing.cut, showing.stalled = "time" if is_late else "size", 0.0
            renderer.send({"do": "finish"})

    def _abandon(self, renderer: Renderer) -> None:
        self.close()
        if showing := self._showing:
            self._cannot_start = not renderer.is_ready
            message = f"The scripts of {showing.address} hung or crashed the browser."
            self._end(showing, showing.failed(NO_BROWSER if self._cannot_start else message))

    def _end(self, showing: Showing, result: Reply | Failure) -> None:
        self._showing = None
        self._done.append(Outcome(showing.job, result))
