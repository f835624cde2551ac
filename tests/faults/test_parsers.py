"""No input makes a parser raise anything but a sentence for the user."""

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tests.faults.parsers import PARSERS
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
