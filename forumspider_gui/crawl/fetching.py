"""The engine's downloader, with a shelf of answers that need not be asked for again."""

from collections.abc import MutableMapping

from forumspider_gui.net.downloader import Downloader
from forumspider_gui.net.outcome import Failure, HostStatus, Job, Outcome, Reply
from forumspider_gui.urls.normal import normal_form

Shelf = MutableMapping[str, Reply | Failure]  # by the normal form of the address asked for


class Fetcher:
    """With `keep`, new answers go on the shelf too. Without, each one there is used only once."""

    def __init__(
        self, downloader: Downloader, shelf: Shelf | None = None, *, keep: bool = False
    ) -> None:
        self._downloader, self._keep = downloader, keep
        self.shelf: Shelf = {} if shelf is None else shelf
        self._ready: list[Outcome] = []

    def has_room(self, host: str) -> bool:
        return not self._ready and self._downloader.has_room(host)

    def submit(self, job: Job) -> None:
        key = normal_form(job.url)
        if key in self.shelf:
            self._ready.append(Outcome(job, self.shelf[key] if self._keep else self.shelf.pop(key)))
        else:
            self._downloader.submit(job)

    def collect(self, timeout: float) -> list[Outcome]:
        ready, self._ready = self._ready, []
        fresh = self._downloader.collect(0 if ready else timeout)
        if self._keep:
            self.shelf.update((normal_form(each.job.url), each.result) for each in fresh)
        return ready + fresh

    def pause(self) -> None:
        self._downloader.pause()

    def resume(self) -> None:
        self._downloader.resume()

    def hosts(self) -> list[HostStatus]:
        return self._downloader.hosts()
