"""How fast a crawl's latest run went, in a record whose size does not grow with the run."""

from dataclasses import dataclass

MOST_SPANS = 240  # past these, each two become one


@dataclass(frozen=True)
class Speeds:
    """A fact. The run is cut into equal spans, and each list has a number for every span."""

    span: float = 0.25  # seconds
    pages: tuple[int, ...] = ()  # fetched in it
    sizes: tuple[int, ...] = ()  # their bytes
    waiting: tuple[int, ...] = ()  # at its end
    seconds: float = 0.0  # of the run; the last span may have only begun

    def with_more(self, seconds: float, pages: int, size: int, waiting: int) -> "Speeds":
        """With what has been fetched since, at so many seconds into the run."""
        old = self
        while seconds >= old.span * MOST_SPANS:
            old = old._halved()
        gap = int(seconds / old.span) + 1 - len(old.pages)
        *earlier_pages, last_pages = (*old.pages, *[0] * gap)
        *earlier_sizes, last_size = (*old.sizes, *[0] * gap)
        *earlier_waiting, _ = (*old.waiting, *(old.waiting[-1:] or (waiting,)) * gap)
        return Speeds(
            old.span,
            (*earlier_pages, last_pages + pages),
            (*earlier_sizes, last_size + size),
            (*earlier_waiting, waiting),
            seconds,
        )

    def _halved(self) -> "Speeds":
        starts = range(0, len(self.pages), 2)
        return Speeds(
            self.span * 2,
            tuple(sum(self.pages[start : start + 2]) for start in starts),
            tuple(sum(self.sizes[start : start + 2]) for start in starts),
            tuple(self.waiting[start : start + 2][-1] for start in starts),
            self.seconds,
        )
