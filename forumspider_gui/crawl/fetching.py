"""The engine's downloader, with a shelf of answers that need not be asked for again."""

import pickle
from pathlib import Path

from forumspider_gui.net.downloader import Downloader
from forumspider_gui.net.outcome import Failure, HostStatus, Job, Outcome, Reply, WorkerStatus
from forumspider_gui.store.project import Project
from forumspider_gui.urls.normal import normal_form

Answer = Reply | Failure


class Shelf:
    """Holds a few answers in memory, and gives each out once."""

    def __init__(self) -> None:
        self._answers: dict[str, Answer] = {}

    def put(self, url: str, answer: Answer) -> None:
        self._answers[url] = answer

    def take(self, url: str) -> Answer | None:
        return self._answers.pop(url, None)


class StoredShelf(Shelf):
    """Gives a crawl's stored pages, and keeps all else in a folder that only this run uses."""

    def __init__(self, project: Project, folder: Path) -> None:
        self._project, self._folder = project, folder
        self._files: dict[str, Path] = {}

    def put(self, url: str, answer: Answer) -> None:
        # A seed that is silent under https is tried again under plain http.
        key = url if isinstance(answer, Failure) else normal_form(url)
        file = self._files.setdefault(key, self._folder / f"{len(self._files)}.answer")
        file.write_bytes(pickle.dumps(answer))

    def take(self, url: str) -> Answer | None:
        if file := self._files.get(normal_form(url)) or self._files.get(url):
            answer: Answer = pickle.loads(file.read_bytes())
            return answer
        link = self._project.frontier.find(normal_form(url))
        if stored := self._project.pages.get(link.page_id) if link and link.page_id else None:
            page = stored[1]
            return Reply(page.url, page.status, page.content_type, page.body, page.date)
        return None


class Fetcher:
    """With `keep`, new answers go on the shelf too."""

    def __init__(self, downloader: Downloader, shelf: Shelf, *, keep: bool = False) -> None:
        self._downloader, self._shelf, self._keep = downloader, shelf, keep
        self._ready: list[Outcome] = []

    def has_room(self, host: str) -> bool:
        return not self._ready and self._downloader.has_room(host)

    def submit(self, job: Job) -> None:
        if answer := self._shelf.take(job.url):
            self._ready.append(Outcome(job, answer))
        else:
            self._downloader.submit(job)

    def collect(self, timeout: float) -> list[Outcome]:
        ready, self._ready = self._ready, []
        fresh = self._downloader.collect(0 if ready else timeout)
        for outcome in fresh if self._keep else ():
            self._shelf.put(outcome.job.url, outcome.result)
        return ready + fresh

    def pause(self) -> None:
        self._downloader.pause()

    def resume(self) -> None:
        self._downloader.resume()

    def hosts(self) -> list[HostStatus]:
        return self._downloader.hosts()

    def workers(self) -> list[WorkerStatus]:
        return self._downloader.workers()
