"""A page parts where a reader would see it part, and more finely as more coherence is asked."""

from dataclasses import FrozenInstanceError
from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from forumspider_gui.page.blocks.block import Orientation
from forumspider_gui.page.blocks.segmenter import segment
from tests.forums import SKINS, build
from tests.page.blocks.pages import PROSE, THREAD, openings, pair, read

ACROSS, DOWN = Orientation.HORIZONTAL, Orientation.VERTICAL


def check_trees(reading):
    earlier = set()
    for permitted in range(1, 11):
        root = segment(reading, permitted, main=set())
        assert root.texts == range(len(reading.page.texts))
        for block in root.walk():
            assert 1 <= block.coherence <= 10
            assert bool(block.children) == (block.coherence < permitted) == (block.label is None)
            if block.children:
                assert [i for child in block.children for i in child.texts] == list(block.texts)
                assert len(block.separators) == len(block.children) - 1 > 0
                assert min(child.coherence for child in block.children) >= block.coherence
        cuts = {leaf.texts.start for leaf in root.leaves()}
        assert cuts >= earlier
        earlier = cuts


def test_boxes_that_look_alike_are_one_block():
    assert openings(read(pair())) == ["First"]


@pytest.mark.parametrize(
    ("html", "orientation"),
    [
        (pair(second='style="background: #eef"'), ACROSS),
        (pair(first='style="border-bottom: 1px solid gray"'), ACROSS),
        (pair(first='style="float: left"'), DOWN),
        (pair(outer='style="display: flex"'), DOWN),
        (pair(outer='style="display: grid; grid-template-columns: 1fr 2fr"'), DOWN),
        (f"<p>First {PROSE}</p><hr><p>Second {PROSE}</p>", ACROSS),
        (f"First {PROSE}<hr>Second {PROSE}", ACROSS),
        (f"<table><tr><td>First {PROSE}<td>Second {PROSE}</table>", DOWN),
        (f"<table><tr><td>First {PROSE}<tr bgcolor=ccccff><td>Second {PROSE}</table>", ACROSS),
        (f"<table border=1><tr><td>First {PROSE}<tr><td>Second {PROSE}</table>", ACROSS),
        (f"<table><tr><td>First {PROSE}<tr><td><hr><tr><td>Second {PROSE}</table>", ACROSS),
        (f"<div>First {PROSE}</div><div><a href=/a>Second {PROSE}</a></div>", ACROSS),
    ],
)
def test_what_parts_two_boxes(html, orientation):
    reading = read(html)
    assert openings(reading) == ["First", "Second"]
    [separator] = segment(reading).separators
    assert (separator.orientation, separator.gap) == (orientation, None)


def test_the_heaviest_separator_is_the_highest_in_the_tree():
    root = segment(read(pair(second='style="background:#eef"') + f"<hr><main>{PROSE}</main>"))
    upper, lower = root.children
    assert (len(upper.children), lower.holder.tag) == (2, "main")
    assert root.separators[0].weight > upper.separators[0].weight


def test_running_text_stays_whole_then_parts_at_headings_then_at_paragraphs():
    reading = read(
        f"<h2>One</h2><p>Aa {PROSE}</p><pre style='background:#eee'>Bb {PROSE}</pre>"
        f"<h2>Two</h2><p>Cc {PROSE}</p>"
    )
    assert openings(reading) == ["One"]
    assert openings(reading, 10) == ["One", "Aa", "Bb", "Two", "Cc"]
    assert openings(reading, 8) == ["One", "Two"]


def test_posts_are_one_block_by_default_and_one_each_a_degree_finer():
    reading = read(THREAD)
    records = [source.record.texts for source in reading.thread.sources]
    assert len(records) == 4
    whole = range(records[0].start, records[-1].stop)
    assert whole in [leaf.texts for leaf in segment(reading).leaves()]
    finer = [leaf.texts for leaf in segment(reading, 7).leaves()]
    assert [texts for texts in finer if texts.start in whole] == records


@pytest.mark.parametrize("skin", SKINS)
def test_no_record_of_any_forum_is_cut_until_finer_than_records(skin):
    forum = build(skin)
    for path in (forum.threads[0].path, next(iter(forum.boards.values()))):
        reading = read(forum.respond(path)[2].decode(forum.encoding))
        records = [each.record.texts for each in (*reading.thread.sources, *reading.rows)]
        outermost = {r for r in records if not any(r != o and r.start in o for o in records)}
        assert outermost <= {leaf.texts for leaf in segment(reading, 7, main=set()).leaves()}


def test_like_cards_are_one_block_in_spite_of_their_borders():
    cards = "".join(f"<div class=card>Card{n} {PROSE}</div>" for n in range(4))
    reading = read("<style>.card{border:1px solid}</style>" + cards)
    assert openings(reading) == ["Card0"]
    assert openings(reading, 7) == ["Card0", "Card1", "Card2", "Card3"]


def test_every_degree_gives_a_sound_tree():
    check_trees(read(THREAD))


SOUP = (
    "<div> </div> <p> <table><tr><td> <td> <tr> </table> <ul><li> <li> </ul> <hr> <br> <b> </b>"
    " <nav> </nav> <h2> </h2> <a\thref=/x> </a> <span\tclass=share> </span> <img\tsrc=/smile.gif>"
    " <div\tstyle=float:left> <font\tsize=+9> word 汉字"
)


@settings(max_examples=60, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from([*SOUP.split(" "), PROSE, PROSE]), max_size=40))
def test_so_does_any_tag_soup(parts):
    check_trees(read("".join(parts)))


def test_a_page_nested_nearly_2000_deep():
    reading = read("<style>div div{border-top:solid}</style>" + "<div>Some words" * 1990)
    leaves = segment(reading, 10, main=set()).leaves()
    assert len(leaves) == 1990
    assert all(one.texts.stop == other.texts.start for one, other in pairwise(leaves))


def test_blocks_are_frozen_and_the_degree_is_checked():
    with pytest.raises(FrozenInstanceError):
        segment(read("")).coherence = 3
    with pytest.raises(ValueError, match="1 to 10"):
        segment(read(""), 11)
