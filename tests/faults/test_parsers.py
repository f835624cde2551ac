"""No input makes a parser raise anything but a sentence for the user."""

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from forumspider_gui.crawl.inspection import describe
from forumspider_gui.crawl.shop.sight import Sight
from forumspider_gui.page.reading import read_page
from tests.faults.parsers import NOW, PARSERS, URL
from tests.faults.samples import PIECES


@pytest.mark.parametrize("name", PARSERS)
def test_any_input(name):
    pieces = [piece.encode() for piece in PIECES[name]]
    piece = st.sampled_from(pieces)
    soup = st.lists(piece | piece | st.binary(max_size=3), max_size=40)
    # A sound input with one stretch replaced reaches what no soup does.
    place = st.integers(0, len(pieces))
    spoilt = st.builds(lambda a, some, b: pieces[:a] + some + pieces[b:], place, soup, place)

    @settings(
        derandomize=True, deadline=None, max_examples=40, suppress_health_check=list(HealthCheck)
    )
    @given(soup | spoilt)
    def check(parts):
        PARSERS[name](b"".join(parts))

    check()


def test_a_column_width_too_long_for_python_does_not_cost_the_page():
    page = f'<div><div class="col-md-{"9" * 5000}">{"Some words. " * 50}</div><p>The end.</div>'
    assert "Some words." in describe(page.encode(), URL, saved=NOW)["text"]


@pytest.mark.parametrize(("total", "read"), [("1,200", 1200), ("9" * 25, None)])
def test_a_total_too_large_for_the_file_is_no_total(total, read):
    page = f"<p>Showing 1-10 of {total} results</p>".encode()
    assert Sight(read_page(page, URL, NOW)).stated_total() == read
