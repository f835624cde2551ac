"""Keep Python's cycle collector from walking a page again and again while it is being read."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager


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
