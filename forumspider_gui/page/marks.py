"""What the inspector shows, apart from the analysis so that the window can start without it."""

from dataclasses import dataclass
from enum import StrEnum, auto


class Mark(StrEnum):
    REGION = auto()
    RECORD = auto()
    FIELD = auto()
    PAGER = auto()
    CONTENT = auto()
    LINKS = auto()
    NOISE = auto()


@dataclass(frozen=True, eq=False, repr=False)
class Outline:
    label: str
    text: str
    mark: Mark | None
    reason: str
    children: tuple["Outline", ...]
    also: Mark | None = None  # its block's, where it has a mark of its own

    @property
    def marks(self) -> tuple[Mark, ...]:
        return tuple(mark for mark in (self.mark, self.also) if mark)
