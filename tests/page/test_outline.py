"""A reading becomes a tree of elements, and areas with the values that they gave."""

from forumspider_gui.page.blocks.segmenter import segment
from forumspider_gui.page.marks import Bare, Field, Mark
from forumspider_gui.page.outline import block_areas, elements_of, forum_areas
from tests.page.blocks.pages import PROSE, THREAD, read


def blocks(reading, permitted=6):
    return block_areas(reading, segment(reading, permitted), list(forum_areas(reading)))


def test_a_post_is_a_record_whose_values_point_at_their_elements():
    reading = read(THREAD)
    elements = elements_of(reading.page)
    region, record, *_ = forum_areas(reading)
    assert (region.mark, region.count, record.mark, record.place) == ("region", 4, "record", 1)
    places = {value.field: elements[value.element].label for value in record.values}
    assert places == {Field.AUTHOR: "a.author", Field.DATE: "div.date", Field.TEXT: "div.message"}
    assert [value.text for value in record.values[:2]] == ["Ann", "2024-03-01 10:00"]


def test_each_noise_block_is_marked_once_at_any_granularity():
    reading = read(THREAD)
    for permitted in (1, 6, 10):
        noise = [area.reason for area in blocks(reading, permitted) if area.mark is Mark.NOISE]
        assert noise.count("marked as a footer") == 1


def test_a_block_that_gave_a_field_is_never_noise():
    reading = read(THREAD)
    [author] = [area for area in blocks(reading, 10) if area.preview == "Ann"]
    assert author.mark is not Mark.NOISE


def test_text_between_elements_is_a_block_of_its_own():
    reading = read(f"<div>First {PROSE}<hr>Second {PROSE}</div>")
    first, second = blocks(reading, 10)
    assert (first.bare, second.bare) == (Bare(0, 1, 2), Bare(1, 2, 2))
    assert second.preview.startswith("Second") and not second.elements
