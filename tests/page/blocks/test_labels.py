"""Each leaf is content, links or noise, and says why."""

from forumspider_gui.crawl.topic.passages import matter_of
from forumspider_gui.page.blocks.block import Label
from forumspider_gui.page.blocks.harvest import labelled_links
from forumspider_gui.page.blocks.segmenter import segment
from forumspider_gui.page.noise import fingerprint
from tests.page.blocks.pages import PROSE, THREAD, block_text, pair, read


def verdicts(reading, main):
    return {
        block_text(reading.page, leaf).split()[0]: (leaf.label, leaf.reason)
        for leaf in segment(reading, main=main).leaves()
    }


def holding(reading, words):
    return {index for index, text in enumerate(reading.page.texts) if words in text.string}


def test_the_parts_of_a_thread():
    reading = read(THREAD)
    found = verdicts(reading, holding(reading, "rye takes"))
    label, reason = found.pop("Ann")
    assert label is Label.CONTENT and reason.endswith("% main text, in 4 posts")
    assert found == {
        "Home": (Label.NOISE, "marked as navigation"),
        "Sticky": (Label.CONTENT, "holds the page's title"),
        "1": (Label.LINKS, "links to the other pages"),
        "Kept": (Label.NOISE, "marked as a footer"),
    }


def test_links_beside_the_text_are_a_link_block_and_other_text_is_noise():
    # They lead to one place, so that no judgement of the page's genre makes them rows.
    links = '<li><a href="/loaf">Loaf of the year</a><li><a href="/loaf">How it was baked</a>'
    reading = read(f"<p>First {PROSE}</p><ul>{links}</ul><hr><p>Last {PROSE}</p>")
    assert verdicts(reading, holding(reading, "First")) == {
        "First": (Label.CONTENT, "100% main text"),
        "Loaf": (Label.LINKS, "100% of its text is in 2 links"),
        "Last": (Label.NOISE, "outside the main text, with few links"),
    }


def test_main_text_is_content_whatever_it_is_called():
    reading = read(f"<p>First {PROSE * 2}</p><hr><aside>Second {PROSE}</aside>")
    assert verdicts(reading, {0})["Second"] == (Label.NOISE, "marked as a side bar")
    assert verdicts(reading, {0, 1})["Second"][0] is Label.CONTENT


def test_what_recurs_on_the_site_is_set_apart_as_noise():
    html = pair() + f"<div>{PROSE}</div>"
    page = read(html).page
    recurring = {fingerprint(page, page.texts[1].node): "same on 9 of 10 pages"}
    found = verdicts(read(html, recurring=recurring), {0, 2})
    assert found["Second"] == (Label.NOISE, "same on 9 of 10 pages")


def test_a_topic_crawl_gets_the_content_and_every_link_with_its_label():
    reading = read(THREAD)
    root = segment(reading)
    text = matter_of(reading).content
    assert "Cleo finds that rye" in text and "volunteers" not in text and "Help" not in text
    labels = {link.url.rpartition("/")[2]: link.label for link in labelled_links(reading, root)}
    assert labels == {
        **dict.fromkeys(("", "help", "map", "closed", "terms"), Label.NOISE),
        **dict.fromkeys("1234", Label.CONTENT),
        "bread?page=2": Label.LINKS,
    }
