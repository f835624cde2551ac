"""Run whatever is due, with no window. This is what the system's scheduler calls."""

import logging
from collections.abc import Iterator

from forumspider_gui.crawl.control import Control
from forumspider_gui.errors import ForumSpiderError
from forumspider_gui.store.facts import Ending, Why
from forumspider_gui.watch import digest, outbox, plans, turns

_log = logging.getLogger(__name__)


def run_due(control: Control) -> Iterator[Ending]:
    """One crawl after another. It yields how each ended, and each sending that failed."""
    with plans.open_book() as book:
        watches = book.watches()
    for watch in watches:
        if control.stopped:
            return
        if turn := turns.take(watch.id):
            ending = _run(turn, control)
            # Here it is the system that stops a run, at shutdown, so the run is still owed.
            turn.finish(None if ending.why is Why.STOPPED else ending)
            if not digest.was_locked_out(ending):
                yield Ending(ending.why, f"{watch.path.stem}: {ending.message}")
        if not control.stopped:  # now, since the next crawl may take hours
            yield from (Ending(Why.FAILED, problem) for problem in outbox.deliver())


def _run(turn: turns.Turn, control: Control) -> Ending:
    # The engine's libraries are slow to load, and most calls find nothing to do.
    from forumspider_gui.crawl.run import run

    try:
        return run(turn.watch.path, revisit=turn.sweep, control=control)
    except ForumSpiderError as error:
        return Ending(Why.FAILED, str(error))
    except Exception as error:  # nobody is there to see it, and the other crawls are still due
        _log.exception("The check of %s failed", turn.watch.path.name)
        return Ending(Why.FAILED, f"ForumSpider met a fault of its own ({type(error).__name__}).")
