import pytest

from forumspider_gui.page.knowledge import Knowledge
from forumspider_gui.page.noise import fingerprint
from tests.page.pages import posts, read


def reasons(reading):
    return {reading.page.line_of(block): why for block, why in reading.noise.blocks.items()}


@pytest.mark.parametrize(
    ("block", "reason"),
    [
        ('<div class="ad-slot">Buy now</div>', "named as an advertisement"),
        ("<aside>Buy now</aside>", "marked as a side bar"),
        ('<div id="cookieConsent">Buy now</div>', "named as a pop-up"),
    ],
)
def test_noise_comes_with_a_reason(block, reason):
    assert reasons(read(posts() + block))["Buy now"] == reason


def test_a_wrapper_around_the_content_is_not_noise_whatever_its_name():
    reading = read(f'<div class="sidebar-layout">{posts()}</div>')
    assert list(reasons(reading)) == ["Home Search Help", "Terms Privacy"]


def test_letters_in_a_generated_class_name_are_no_cue():
    assert "Kept words" not in reasons(read(posts() + '<div class="_g8Hd3">Kept words</div>'))


def test_a_block_that_recurs_across_the_site_is_noise():
    content = posts() + "<div>Our annual meeting is in June.</div>"
    page = read(content).page
    block = next(node for node in page.nodes if page.line_of(node).startswith("Our annual"))
    known = Knowledge(recurring={fingerprint(page, block): "same on 9 of 10 pages"})
    assert reasons(read(content, known=known))[page.line_of(block)] == "same on 9 of 10 pages"
