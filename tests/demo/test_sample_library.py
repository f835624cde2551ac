"""The sample library is shaped so that a focused crawl has something to show."""

import re
from types import SimpleNamespace

import pytest

from forumspider_gui import demo

HALVES = {
    "en": (demo.SAMPLE_LIBRARY_URLS, demo.SAMPLE_KEYWORDS),
    "zh": (demo.SAMPLE_LIBRARY_URLS_ZH, demo.SAMPLE_KEYWORDS_ZH),
}


@pytest.fixture(scope="module")
def pages(read):
    pages, queue = {}, list(demo.SAMPLE_LIBRARY_URLS)
    for url in queue:
        if url not in pages:
            pages[url] = read(url)
            queue += pages[url].xpath("//a/@href")
    return pages


@pytest.fixture(params=HALVES)
def half(request):
    seeds, keywords = HALVES[request.param]
    return SimpleNamespace(
        language=request.param,
        seeds=seeds,
        words=re.split(", |，", keywords),
        topic=demo.library_topic(request.param),
    )


def depths(pages, seeds, through=None):
    """Each address with its distance from the seeds, in breadth-first order."""
    found, queue = dict.fromkeys(seeds, 0), list(seeds)
    for url in queue:
        for link in pages[url].xpath("//a/@href"):
            if link not in found and (through is None or link in through):
                found[link] = found[url] + 1
                queue.append(link)
    return found


def mentions(page, tag, words):
    text = page.find(f".//{tag}").text_content().lower()
    return sum(text.count(word) for word in words)


def test_every_article_is_reached_and_no_link_is_broken(pages, half):
    subjects = demo.library_subjects(half.language)
    assert len(subjects) == 8
    assert sum(map(len, subjects.values())) == len(set().union(*subjects.values())) == 193
    assert all(urls <= pages.keys() for urls in subjects.values())


def test_the_seeds_are_one_and_two_links_from_the_topic(pages, half):
    distances = [depths(pages, [seed]) for seed in half.seeds]
    assert [min(found[url] for url in half.topic) for found in distances] == [1, 2]


def test_the_pocket_is_reached_only_through_other_subjects(pages, half):
    pocket = demo.library_pocket(half.language)
    assert len(pocket) == 5
    assert half.topic - depths(pages, half.seeds, half.topic).keys() == pocket


def test_breadth_first_finds_little_of_the_topic(pages, half):
    assert len(half.topic & set(list(depths(pages, half.seeds))[:60])) <= 8


def test_the_keywords_are_in_the_topics_text_but_seldom_in_its_titles(pages, half):
    articles = set().union(*demo.library_subjects(half.language).values())
    rich = {url for url in articles if mentions(pages[url], "article", half.words) >= 4}
    traditional = {url for url in half.topic if pages[url].get("lang") == "zh-Hant"}
    assert rich == half.topic - traditional
    assert len(traditional) == (3 if half.language == "zh" else 0)
    assert sum(mentions(pages[url], "h1", half.words) > 0 for url in half.topic) <= 5
