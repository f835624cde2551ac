"""Say why a run ended, in words for the user."""

from dataclasses import dataclass, field

from forumspider_gui.crawl.forum import NO_POSTS
from forumspider_gui.page.walls import Wall
from forumspider_gui.store.facts import Ending, Why
from forumspider_gui.store.frontier import Link
from forumspider_gui.store.project import Project
from forumspider_gui.store.reader import Summary
from forumspider_gui.urls.normal import public_form


@dataclass
class Tally:
    """What happened in one run."""

    fetched: int = 0
    read: int = 0
    failed_seeds: list[tuple[Link, str]] = field(default_factory=list)  # as they were before
    down: dict[str, str] = field(default_factory=dict)  # hosts given up, with the last failure
    stopped: bool = False
    at_limit: bool = False


def ending_of(project: Project, tally: Tally) -> Ending:
    summary = project.summary()
    held = _held(summary)
    if tally.stopped and summary.queued:
        return Ending(Why.STOPPED, f"Stopped with {held}; the crawl can be continued.")
    if problem := _problem(project, summary, tally):
        return Ending(Why.FAILED, problem)
    if tally.at_limit and summary.queued:
        waiting = _counted(summary.queued, "page")
        return Ending(Why.PAGE_LIMIT, f"Reached the page limit with {held}; {waiting} can follow.")
    gaps = f"; {_counted(summary.failed, 'page')} could not be read" if summary.failed else ""
    return Ending(Why.FINISHED, f"Finished with {held}{gaps}.")


def _problem(project: Project, summary: Summary, tally: Tally) -> str | None:
    for message in tally.down.values():
        return message
    for seed, reason in tally.failed_seeds:
        # A seed that has failed before does not make a failure of each later run of the others.
        is_news = seed.checked_at is None or seed.page_number is not None
        if is_news or not summary.threads_read:
            return _about(seed.url, reason)
    if summary.threads_read or summary.queued:
        return None
    seeds = summary.settings.seeds
    reason = project.frontier.commonest_failure() or NO_POSTS
    return _about(seeds[0], reason) if seeds else "This crawl has no address yet: give it one."


def _about(url: str, reason: str) -> str:
    address = public_form(url)
    if reason == NO_POSTS:
        return (
            f"No forum was found at {address}: "
            "paste the address of a page that shows boards, threads or posts."
        )
    return f"{reason.removesuffix('.')} ({address})." if reason in tuple(Wall) else reason


def _held(summary: Summary) -> str:
    held = f"{_counted(summary.posts, 'post')} in {_counted(summary.threads, 'thread')}"
    if summary.settings.keywords:
        return f"{held} (those of {summary.threads_read:,} that match the keywords)"
    return held


def _counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
