"""The outline marks blocks beside regions, records and fields."""

from forumspider_gui.page.marks import Mark
from forumspider_gui.page.outline import outline_of
from tests.page.blocks.pages import THREAD, read


def test_a_node_carries_its_own_mark_and_its_blocks():
    rows = [outline_of(read(THREAD))]
    for row in rows:
        rows += row.children
    by_marks = {row.marks: row for row in rows}
    region = by_marks[Mark.REGION, Mark.CONTENT]
    assert region.reason.startswith("A repeated region: 4 posts alike. A content block: ")
    assert "A link block: links to the other pages" in by_marks[Mark.PAGER, Mark.LINKS].reason
    assert by_marks[Mark.CONTENT,].label == "h1"
    assert by_marks[Mark.NOISE,].reason == "Noise: marked as a footer."
