"""What each later day adds to each half of the library: a page, and a paragraph linking to it."""

from dataclasses import replace
from functools import lru_cache

from forumspider_gui.demo.days import checked_day, morning, shuffled
from forumspider_gui.demo.library.articles import Link, Page, first_pages
from forumspider_gui.demo.library.shelves import Half, half, numeric_path, title_of, wordy_path

# Past the numbers of day 1.
FIRST_NEW_NUMBER = 2000


@lru_cache(maxsize=8)
def pages_on(language: str, day: int) -> dict[str, Page]:
    shelf = half(language)
    pages = dict(first_pages(language))
    # The first is the article nearest the seeds, which even a short crawl holds.
    names = [name for name in shelf.topic.open_names if name not in shelf.topic.traditional]
    before, after = shelf.say["news"]["mention"].split("{}")
    for today in range(2, checked_day(day) + 1):
        link, new = _new_page(shelf, today)
        old = pages[shelf.paths[names[(today - 2) % len(names)]]]
        paragraphs = (*old.paragraphs, (before, link, after))
        pages[old.path] = replace(old, paragraphs=paragraphs, changed_on=today)
        pages[new.path] = new
    return pages


def _new_page(shelf: Half, day: int) -> tuple[Link, Page]:
    news = shelf.say["news"]
    name = news["title"].format(morning(day).date())
    path = numeric_path(FIRST_NEW_NUMBER + day) if shelf.language == "zh" else wordy_path(name)
    opening = news["texts"][(day - 2) % len(news["texts"])]
    rest = shelf.say["space"].join(shuffled(shelf.topic.sentences, day)[:4])
    paragraphs = ((opening,), (rest,))
    page = Page(path, title_of(name), shelf.language, paragraphs, (), shelf.topic.key, day)
    return Link(name, path), page
