"""Each shortcut gives what the long way gives."""

from itertools import product

import pytest

from forumspider_gui.page.dates import find_dates, may_count_back
from forumspider_gui.page.dom import Page
from forumspider_gui.page.fields import cells_of, look_up, placed_nodes
from forumspider_gui.page.regions import Record
from forumspider_gui.page.soup import parse, parse_ahead
from forumspider_gui.page.styles import read_style_sheet
from forumspider_gui.urls.normal import normal_form, resolve, resolver
from forumspider_gui.urls.remembering import LONGEST_QUESTION, MOST_ANSWERS, remembered

URL = "http://example.org/bbs/read.php?t=1"
BASES = (URL, "http://example.org/bbs/read.php?t=2", "https://example.org", "about:blank")
HREFS = ("", "?p=2", "#top", "http:", "http:#top", ".", "../a", "/a", "//b.org", "a.php?q= é", " a")


def test_a_link_resolves_alike_whichever_page_had_it_first():
    for base, href in product(BASES, HREFS):
        assert resolver(base)(href) == resolve(base, href), (base, href)


def test_any_character_in_a_query_has_the_normal_form_of_its_resolved_address():
    for character in map(chr, range(256)):
        url = f"http://Example.org:80/a/../b?z={character}&a=1"
        assert normal_form(url) == normal_form(resolve(url, url)), url


def test_answers_are_remembered_but_not_without_bound():
    asked = []
    length = remembered(lambda question: asked.append(question) or len(question))
    long = "x" * (LONGEST_QUESTION + 1)
    assert [length(each) for each in ("ab", "ab", long, long)] == [2, 2, len(long), len(long)]
    assert asked == ["ab", long, long]
    for number in range(MOST_ANSWERS):
        length(str(number))
    length("ab")
    assert asked.count("ab") == 2


def test_a_tree_parsed_ahead_is_handed_over_once_and_only_for_its_own_text():
    tree = parse_ahead("<p>ahead 1</p>")
    assert parse("<p>ahead 2</p>") is not tree
    assert parse("<p>ahead 1</p>") is tree
    assert parse("<p>ahead 1</p>") is not tree


def test_ids_that_differ_only_in_digits_are_hidden_one_by_one():
    html = '<p id="post1">one</p><p id="post2">two</p>'
    page = Page(html, URL, hiding=read_style_sheet("#post2 {display: none}"))
    assert [text.string for text in page.texts] == ["one"]


def test_one_slot_is_found_where_the_whole_alignment_has_it():
    page = Page('<div class="a"><b>x</b><p class="a">y</p><p>z</p><p>w<i></i></p></div>', URL)
    record = Record((page.root,))
    cells, nodes = cells_of(page, record), placed_nodes(page, record)
    assert {slot: look_up(nodes, [(0, 1, 0), slot]) for slot in cells} == cells


@pytest.mark.parametrize(
    "line",
    ["Edited 2 Hours Ago", "vor 3 Tagen", "编辑于 5 分钟前", "刚刚", "4 hrs", "a moment ago"],
)
def test_no_time_that_counts_back_is_passed_over(line):
    assert find_dates(line)[0][2].seconds_ago is not None
    assert may_count_back(line)
