"""Keep Python's cycle collector from walking a page again and again while it is being read."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager

# New objects between two collections: those of a few pages, where Python's usual 700 is a fifth
# of one.
YOUNG_OBJECTS = 20_000


@contextmanager
def collector_slowed() -> Iterator[None]:
    """For a crawl, so that a page is gone before the collector comes, and is never walked."""
    usual = gc.get_threshold()
    gc.set_threshold(YOUNG_OBJECTS)
    try:
        yield
    finally:
        gc.set_threshold(*usual)


@contextmanager
def collector_paused() -> Iterator[None]:
    """A page is thousands of linked objects that all stay alive. Collecting meanwhile frees
    nothing, and takes a sixth of the time."""
    was_running = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_running:
            gc.enable()
