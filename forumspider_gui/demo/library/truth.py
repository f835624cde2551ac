"""What the library holds, for tests to compare a crawl with."""

from forumspider_gui.demo.addresses import LIBRARY_HOST
from forumspider_gui.demo.library.news import pages_on
from forumspider_gui.demo.library.shelves import half

ORIGIN = f"http://{LIBRARY_HOST}"


def library_subjects(language: str = "en", day: int = 1) -> dict[str, set[str]]:
    """The addresses of each subject's articles, in "en" or "zh". Hub pages have no subject."""
    pages = pages_on(language, day).values()
    return {
        key: {ORIGIN + page.path for page in pages if page.subject == key}
        for key in half(language).subjects
    }


def library_topic(language: str = "en", day: int = 1) -> set[str]:
    """The addresses of the articles that the sample keywords ask for."""
    return library_subjects(language, day)[half(language).topic.key]


def library_pocket(language: str = "en") -> set[str]:
    """The part of the topic that is reached from the rest only through other subjects."""
    shelf = half(language)
    return {ORIGIN + shelf.paths[name] for pocket in shelf.topic.pockets for name in pocket}
