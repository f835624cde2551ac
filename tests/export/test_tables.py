import tracemalloc
from decimal import Decimal

import pytest

from forumspider_gui.errors import ForumSpiderError
from forumspider_gui.export import TABLE_FORMATS, TABLES, export, open_rows
from forumspider_gui.export.fields import FIELDS
from forumspider_gui.store.facts import Facts, Settings, Sort
from forumspider_gui.topic.aim import Aim
from tests.export.crawl_file import SITE


def rows(crawl, table):
    with open_rows(crawl.path, table) as found:
        return list(found)


def test_a_post_has_its_thread_its_parent_and_its_quotes(crawl):
    parent = crawl.post("问题")
    crawl.post(
        "回答",
        quotes=[("小明", "问题")],
        parent_id=parent,
        site_id="907",
        author="Ann",
        signature="bye",
        url=f"{SITE}/t?p=907&PHPSESSID=abc#p907",
    )
    assert rows(crawl, "posts")[1] == {
        "id": 2,
        "site_id": "907",
        "thread_id": 1,
        "board": "考研",
        "thread_title": "数学复习",
        "thread_url": f"{SITE}/t1",
        "url": f"{SITE}/t?p=907#p907",
        "position": 2,
        "reply_to": parent,
        "author": "Ann",
        "date": "2025-02-03T14:05:00",
        "date_text": "2025-2-3 14:05",
        "text": "回答",
        "quotes": [{"author": "小明", "text": "问题"}],
        "signature": "bye",
        "deleted": False,
        "withheld": False,
        "files": [],
    }


def test_positions_follow_the_thread_and_not_the_order_of_arrival(crawl):
    other = crawl.thread("Other")
    crawl.post("third", page_number=2)
    crawl.post("alone", thread_id=other)
    crawl.post("second", place=1)
    crawl.post("first")
    assert [(row["position"], row["text"]) for row in rows(crawl, "posts")] == [
        (1, "first"),
        (2, "second"),
        (3, "third"),
        (1, "alone"),
    ]


def test_only_kept_threads_that_hold_posts_are_exported(crawl):
    crawl.post("off the subject", thread_id=crawl.thread("Dropped", kept=0))
    kept = crawl.thread("Kept", board_id=None, posts_stated=3, url=f"{SITE}/t?t=3&utm_source=x")
    crawl.post("opening", thread_id=kept, author="Ann", date="2024-01-01T10:00:00")
    crawl.post("reply", thread_id=kept)
    assert [row["text"] for row in rows(crawl, "posts")] == ["opening", "reply"]
    assert rows(crawl, "threads") == [
        {
            "id": kept,
            "board": "",
            "title": "Kept",
            "url": f"{SITE}/t?t=3",
            "author": "Ann",
            "first_date": "2024-01-01T10:00:00",
            "last_date": "2025-02-03T14:05:00",
            "posts_stated": 3,
            "posts_held": 2,
            "checked_at": None,
        }
    ]


def test_pages_are_the_latest_copies_without_style_sheets(crawl):
    crawl.page(1, "<p>The page as it reads after its second visit.</p>")
    crawl.page(crawl.link(f"{SITE}/a.css", kind="style"), "p {}", kind="style")
    [page] = rows(crawl, "pages")
    assert page["text"] == "The page as it reads after its second visit."
    assert (page["url"], page["status"]) == (f"{SITE}/t1", 200)
    assert page["relevance"] is page["relevant"] is None


def test_a_thread_was_checked_when_the_last_of_its_pages_was(crawl):
    crawl.post("words")
    for day in ("01", "03"):
        link, at = crawl.link(f"{SITE}/t1?page={day}", thread_id=1), f"2025-03-{day}T08:00:00+00:00"
        crawl.insert("histories", link_id=link, checked_at=at, tried_at="2025-04-01T08:00:00+00:00")
    assert rows(crawl, "threads")[0]["checked_at"] == "2025-03-03T08:00:00+00:00"


def test_a_topic_s_pages_come_best_first_with_their_keywords_and_paths(crawl):
    Facts(crawl.db).save(Settings(mode=Sort.TOPIC))
    Facts(crawl.db).save(Aim(threshold=0.3))
    for name, score, found_on in (("poor", 0.2, 1), ("good", 0.6, 2)):
        link = crawl.link(f"{SITE}/{name}", found_on=found_on)
        crawl.page(link, "<p>words</p>")
        crawl.score(link, score, ["tea"])
    good, poor, unscored = rows(crawl, "pages")
    assert (good["relevance"], good["relevant"], good["matched"]) == (0.6, True, ["tea"])
    assert good["path"] == [f"{SITE}/t1", f"{SITE}/poor", f"{SITE}/good"]
    assert (poor["relevant"], unscored["relevant"]) == (False, None)


def test_a_product_has_its_price_as_written_and_says_why_it_was_not_checked(crawl):
    pairs = '[["Colour", "red"], ["Colour", "blue"]]'
    link = crawl.link(f"{SITE}/kettle", state="failed", reason="No answer.")
    crawl.product("Kettle", link_id=link, price=Decimal("2879.20"), specifications=pairs)
    crawl.product("A banner", dismissed=True)
    [row] = rows(crawl, "products")
    assert (row["price"], row["removed"], row["check_failure"]) == ("2879.20", False, "No answer.")
    assert row["specifications"] == {"Colour": "red; blue"}


def test_links_say_where_they_were_found_and_carry_no_session(crawl):
    board = crawl.link(f"{SITE}/f?f=1&PHPSESSID=abc")
    crawl.link(f"{SITE}/out?PHPSESSID=abc", found_on=board, state="skipped", reason="It acts.")
    first, _, last = rows(crawl, "links")
    assert first["found_on"] is None
    assert (last["url"], last["found_on"]) == (f"{SITE}/out", f"{SITE}/f?f=1")
    assert (last["state"], last["reason"]) == ("skipped", "It acts.")


@pytest.mark.parametrize("table", TABLES)
def test_rows_hold_exactly_the_fields_that_are_written(crawl, table):
    crawl.post("words")
    crawl.product("Kettle")
    crawl.change("price", "2.50", "2.00")
    assert set(rows(crawl, table)[0]) == {field.name for field in FIELDS[table]}


def test_what_the_engine_writes_during_an_export_is_not_in_it(crawl):
    crawl.post("one")
    later = crawl.thread("Later")
    crawl.post("two", thread_id=later)
    with open_rows(crawl.path, "posts") as found:
        next(found)
        crawl.post("three", thread_id=later)
        assert [row["text"] for row in found] == ["two"]


@pytest.mark.parametrize("format", TABLE_FORMATS)
def test_memory_does_not_grow_with_the_table(crawl, folder, format):
    export(crawl.path, "posts", format, folder / "warm-up")
    crawl.posts(f"{number} " + "word " * 2000 for number in range(400))
    tracemalloc.start()
    try:
        assert export(crawl.path, "posts", format, folder / "four-megabytes") == 400
        assert tracemalloc.get_traced_memory()[1] < 1_500_000
    finally:
        tracemalloc.stop()


def test_an_unknown_table_or_format_is_named_with_the_choices(crawl, folder):
    with pytest.raises(ForumSpiderError, match="no table 'post': choose from posts, threads"):
        export(crawl.path, "post", "csv", folder / "a")
    with pytest.raises(ForumSpiderError, match="no format 'xls': choose from xlsx"):
        export(crawl.path, "posts", "xls", folder / "a")
