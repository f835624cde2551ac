"""With no mode given, a look at the site decides, and costs no second fetch."""

import pytest

from forumspider_gui import demo
from forumspider_gui.crawl.run import prepare, run
from forumspider_gui.store.facts import Sort, Why
from forumspider_gui.store.reader import Reader
from tests.crawl.topic.conftest import BIRDS


def mode_of(path):
    with Reader(path) as reader:
        return reader.summary().settings.mode


@pytest.mark.parametrize(
    ("url", "sort"),
    [
        (demo.SAMPLE_FORUM_URL, Sort.FORUM),
        *((url, Sort.SHOP) for url in demo.SAMPLE_SHOP_URLS),
        (demo.SAMPLE_LIBRARY_URLS[0], Sort.TOPIC),
        (demo.SAMPLE_LIBRARY_URLS[0].partition("articles")[0], Sort.TOPIC),
    ],
)
def test_each_sample_is_taken_for_what_it_is(tmp_path, url, sort):
    prepare(tmp_path / "a.fspider", url, keywords="tea", delay=0)
    run(tmp_path / "a.fspider", max_pages=1)
    assert mode_of(tmp_path / "a.fspider") is sort


def test_a_blog_with_counts_of_comments_is_no_forum(site):
    rows = "".join(
        f'<li><a href="/2025/bird-notes-{n}">Notes on the birds of week {n}</a>'
        f" <time>2025-03-0{n}</time> <span>{n + 2} comments</span></li>"
        for n in range(1, 7)
    )
    site.server.pages["/"] = f"<title>A birder's blog</title><h1>Blog</h1><ul>{rows}</ul>"
    for n in range(1, 7):
        site.page(f"/2025/bird-notes-{n}", f"Notes on the birds of week {n}", BIRDS * 4)
    site.crawl("/", mode=Sort.AUTO)
    assert mode_of(site.path) is Sort.TOPIC
    assert len(site.fetched) == len(set(site.fetched)) == 7


def test_the_mode_stays_open_while_the_seed_cannot_be_read(site):
    assert site.crawl("/robin", mode=Sort.AUTO).why is Why.FAILED
    assert mode_of(site.path) is Sort.AUTO and site.fetched == ["/robin"]
    site.page("/robin", "Robin", BIRDS)
    site.crawl()
    assert site.relevant() == {"Robin"}
