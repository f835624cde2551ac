import io
import json

import pytest

from forumspider_gui.errors import ForumSpiderError
from forumspider_gui.export import count_rows, export, open_rows, stream
from forumspider_gui.store.facts import Facts, Settings, Sort
from forumspider_gui.store.selection import Selection, Subject
from tests.export.crawl_file import SITE


def selected(crawl, table, selection):
    with open_rows(crawl.path, table, selection=selection) as found:
        rows = list(found)
    assert count_rows(crawl.path, table, selection) == len(rows)
    return rows


def test_a_search_narrows_posts_threads_and_pages(crawl):
    crawl.posts(["英语", "考研数学"])
    page = crawl.page(crawl.link(f"{SITE}/t2"), "<p>other</p>")
    crawl.post("政治", thread_id=crawl.thread("Other"), page_id=page)
    search = Selection(search="考研")
    assert [(row["position"], row["text"]) for row in selected(crawl, "posts", search)] == [
        (2, "考研数学")
    ]
    assert len(selected(crawl, "posts", Selection(search="考研", whole_threads=True))) == 2
    assert [row["id"] for row in selected(crawl, "threads", search)] == [1]
    assert [row["url"] for row in selected(crawl, "pages", search)] == [f"{SITE}/t1"]
    with pytest.raises(ForumSpiderError, match="does not narrow the table links"):
        selected(crawl, "links", search)


def test_a_user_s_columns_cannot_take_the_place_of_ours(crawl):
    crawl.post("own words", columns=json.dumps({"text": "theirs"}))
    crawl.post("more", columns=json.dumps({"地区": "北京"}))
    first, second = selected(crawl, "posts", None)
    assert (first["text"], first["my_text"], first["my_地区"]) == ("own words", "theirs", None)
    assert list(second) == list(first) and second["my_地区"] == "北京"
    crawl.product("Kettle")
    crawl.product("Teapot", link_id=crawl.link(f"{SITE}/teapot"))
    crawl.db.execute("""UPDATE products SET columns = '{"name": "Acme"}'""")
    [row] = selected(crawl, "products", Selection(Subject.PRODUCTS, search="teapot"))
    assert (row["name"], row["my_name"]) == ("Teapot", "Acme")


def test_the_note_has_seeds_settings_dates_counts_selection_and_gaps(crawl, folder):
    seed = f"{SITE}/?PHPSESSID=abc"
    Facts(crawl.db).save(Settings((seed,), keywords=("考研",), mode=Sort.FORUM, obey_robots=False))
    crawl.post("words", thread_id=crawl.thread("Cut short", posts_stated=9), author="Ann")
    export(crawl.path, "posts", "csv", folder / "a.csv", selection=Selection(author="Ann"))
    note = (folder / "a.csv.methods.txt").read_text("utf-8")
    for line in (
        *(f"Starting addresses: {SITE}/\n", "Keywords: 考研", "robots.txt: not obeyed", "Rows: 1"),
        *(
            "Oldest page fetched: 2025-03-01 08:00 UTC",
            "Author: Ann",
            "Cut short: ",
            "1 of 9 posts",
        ),
    ):
        assert line in note


def test_a_stream_has_the_table_alone(crawl):
    crawl.post("words")
    stream(crawl.path, "posts", "jsonl", out := io.BytesIO())
    assert json.loads(out.getvalue())["text"] == "words"
