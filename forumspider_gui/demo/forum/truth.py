"""What the forum holds, for tests to compare a crawl with."""

from forumspider_gui.demo.forum.activity import boards_on, threads_on
from forumspider_gui.demo.forum.content import Board, SampleThread, page_path


def sample_threads(day: int = 1) -> list[SampleThread]:
    """Every thread with its posts: what a complete first crawl on that day holds."""
    return threads_on(day)


def needed_paths(day: int = 1) -> list[str]:
    """Each page that a good crawl fetches, once. Style sheets and robots.txt are not pages."""
    paged: list[Board | SampleThread] = [*boards_on(day), *threads_on(day)]
    pages = (page_path(item, page) for item in paged for page in range(1, item.pages + 1))
    return ["/forum/", *pages]
