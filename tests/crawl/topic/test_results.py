"""What counts as a result, and what a recrawl reports."""

import pytest

from forumspider_gui import read_table
from forumspider_gui.crawl.control import Order
from forumspider_gui.crawl.run import obey, prepare
from forumspider_gui.errors import ForumSpiderError
from forumspider_gui.store.facts import Sort, Sweep, Why
from tests.crawl.topic.conftest import BIRDS, TAXES, TRAINS
from tests.server import answer

MENU = {"/m1": "bird", "/m2": "nest", "/m3": "feathers", "/m4": "bird nest"}


@pytest.fixture
def library(site):
    links = {"/robin": "Robin", "/hen": "Hen", "/train": "Train"}
    site.page("/0", "Start", TAXES, links)
    site.page("/robin", "Robin", BIRDS)
    site.page("/hen", "Hen", f"{BIRDS} It lives on a farm.")
    site.page("/train", "Train", TRAINS)
    return site


def changes(site):
    return [
        (row["url"].rpartition("/")[2], row["old"], row["new"])
        for row in read_table(site.path, "changes")
    ]


def test_keywords_in_a_menu_make_no_page_relevant(site):
    site.page("/0", "Start", TAXES, menu=MENU)
    site.crawl("/0", max_pages=1)
    [result] = site.results()
    assert result.matched == () and result.score < 0.01


@pytest.mark.parametrize(("words", "kept"), [("required", "Hen"), ("excluded", "Robin")])
def test_required_and_excluded_words_rule_pages_out(library, words, kept):
    library.crawl("/0", **{words: "farms"})
    assert library.relevant() == {kept}
    assert any(f"{words} word “farms”" in result.objection for result in library.results())


def test_new_keywords_and_a_new_threshold_need_no_fetch(library):
    library.crawl("/0")
    assert library.relevant() == {"Robin", "Hen"}
    library.crawl(keywords="railway locomotive")
    assert library.relevant() == {"Train"} and library.fetched == []
    obey(library.path, Order("judge", value="simple 0.9"))
    assert library.relevant() == set()


def test_without_keywords_any_other_site_is_copied_breadth_first(library):
    ending = library.crawl("/0", keywords="", mode=Sort.AUTO)
    assert ending.message == "Finished with 4 pages."
    assert library.fetched == ["/0", "/robin", "/hen", "/train"]


@pytest.mark.parametrize(
    ("settings", "advice"),
    [
        ({"mode": Sort.TOPIC}, "needs keywords"),
        ({"keywords": "the, of, and"}, "on nearly every page"),
        ({"keywords": "我们的、什么"}, "on nearly every page"),
        ({"keywords": "birds", "excluded": "Bird"}, "both sought and excluded"),
        ({"keywords": "bird", "threshold": float("nan")}, "from 0 to 1"),
        ({"since": "3/4/2025"}, "is not a date"),
        ({"since": "2025-02-01", "until": "2025-01-01"}, "run backwards"),
    ],
)
def test_bad_settings_get_advice_and_make_no_file(site, settings, advice):
    with pytest.raises(ForumSpiderError, match=advice):
        prepare(site.path, site.server.origin, **settings)
    assert not site.path.exists()


def test_a_crawl_keeps_its_mode(library):
    library.crawl("/0")
    with pytest.raises(ForumSpiderError, match="is a topic crawl"):
        prepare(library.path, mode=Sort.SHOP)


def test_a_recrawl_reads_the_pages_that_led_to_results_and_follows_their_new_links(library):
    library.crawl("/0", max_pages=3)
    library.page("/0", "Start", TAXES, {"/robin": "Robin", "/hen": "Hen", "/owl": "Owl"})
    library.page("/owl", "Owl", BIRDS)
    ending = library.crawl(revisit=Sweep.LISTS)
    assert library.fetched == ["/0", "/owl"] and ending.why is Why.FINISHED
    [(page, old, new)] = changes(library)
    assert (page, old) == ("owl", None) and BIRDS in new
    library.crawl()
    assert library.fetched == ["/train"] and len(changes(library)) == 1


def test_a_full_recrawl_reports_edits_and_removals_once_and_no_counters(library):
    library.page("/wren", "Wren", BIRDS)
    library.server.pages["/wren"] += "<p>12 views</p>"
    library.crawl("/0", "/wren")
    library.server.pages["/wren"] = library.server.pages["/wren"].replace("12 views", "13 views")
    library.page("/robin", "Robin", f"{BIRDS} It sings.")
    del library.server.pages["/hen"]
    for _ in range(2):
        library.crawl(revisit=Sweep.FULL)
    found = {page: (old, new) for page, old, new in changes(library)}
    assert len(changes(library)) == 2 and "farm" in found["hen"][0] and found["hen"][1] is None
    assert "sings" not in found["robin"][0] and "sings" in found["robin"][1]


@pytest.mark.parametrize(
    "instead",
    [
        answer("Down", 500),
        "<title>Just a moment</title><p>Verify you are human.</p>",
        "<title>Sign in</title><p>You must log in to view this page.</p>",
        "<title>Maintenance</title><p>We will be back shortly.</p>",
    ],
)
def test_trouble_during_a_recrawl_changes_nothing(library, instead):
    library.crawl("/0")
    before = library.results()
    library.server.pages.update(dict.fromkeys(("/0", "/robin", "/hen", "/train"), instead))
    library.crawl(revisit=Sweep.FULL)
    assert library.results() == before and changes(library) == []


def test_a_short_paragraph_with_a_number_is_no_counter(site):
    for revisit, news in ((None, "记录鸟类68种。"), (Sweep.FULL, "记录鸟类70种。")):
        site.page("/0", "Birds", f"{BIRDS}</p><p>{news}</p><p>{BIRDS}")
        site.crawl("/0", revisit=revisit)
    [(_, old, new)] = changes(site)
    assert "68" in old and "70" in new


def test_votes_do_not_outlive_their_subject(library):
    library.crawl("/0")
    obey(library.path, Order("vote", library.results()[0].link_id, "1"))
    library.crawl(keywords="railway locomotive")
    assert library.relevant() == {"Train"}


def test_a_check_that_was_cut_short_does_not_hold_up_new_pages(library):
    library.crawl("/0", max_pages=3)
    library.crawl(revisit=Sweep.FULL, max_pages=1)
    library.crawl(max_pages=5)
    assert "/train" in library.fetched
