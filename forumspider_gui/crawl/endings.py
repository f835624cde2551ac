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
    failed_seeds: list[tuple[Link, str]] = field(default_factory=list)  # as they were before
    down: dict[str, str] = field(default_factory=dict)  # hosts given up, with the last failure
    trouble: str | None = None  # the last failure that a later run may well not meet
    has_more_to_read: bool = False  # of stored pages
    stopped: bool = False
    at_limit: bool = False


def ending_of(project: Project, tally: Tally) -> Ending:
    summary = project.summary()
    held = _held(summary)
    if tally.stopped and (summary.queued or tally.has_more_to_read):
        return Ending(Why.STOPPED, f"Stopped with {held}; the crawl can be continued.")
    if problem := _problem(project, summary, tally):
        return Ending(Why.FAILED, problem)
    if tally.at_limit and summary.queued:
        waiting = _counted(summary.queued, "page")
        return Ending(Why.PAGE_LIMIT, f"Reached the page limit with {held}; {waiting} can follow.")
    if trouble := next(iter(tally.down.values()), tally.trouble):
        return Ending(Why.FAILED, _unfinished(summary, trouble))
    return Ending(Why.FINISHED, f"Finished with {held}{_gaps(project, summary)}.")


def _unfinished(summary: Summary, trouble: str) -> str:
    if not summary.threads_read:
        return trouble
    left = _counted(summary.queued + summary.failed, "page")
    return f"{trouble} The crawl holds {_held(summary)}; continue it later for the {left} left."


def _gaps(project: Project, summary: Summary) -> str:
    gaps = ""
    if short := project.threads.count_short():
        gaps += f"; the site counts more posts than were found in {_counted(short, 'thread')}"
    if summary.failed:
        gaps += f"; {_counted(summary.failed, 'page')} could not be read"
        if (reason := project.frontier.commonest_failure()) in tuple(Wall):
            gaps += f". {reason}".removesuffix(".")
    return gaps


def _problem(project: Project, summary: Summary, tally: Tally) -> str | None:
    for seed, reason in tally.failed_seeds:
        # A seed that has failed before does not make a failure of each later run of the others.
        is_news = seed.checked_at is None or seed.page_number is not None
        if reason == NO_POSTS and seed.page_number is not None:
            return f"{public_form(seed.url)} no longer shows the forum: try again later."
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
