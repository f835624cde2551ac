"""A long list reads only what is in sight, and keeps its place while it changes."""

import pytest

from forumspider_gui.ui.kit.paged import PAGE_ROWS, Column, PagedTable


@pytest.fixture
def table(qtbot, dressed):
    table = PagedTable("Numbers", [Column("Number", str)], key=lambda number: number)
    qtbot.addWidget(table)
    table.show()
    return table


def show(table, numbers):
    asked = []

    def fetch(offset, limit):
        asked.append(limit)
        return numbers[offset : offset + limit]

    table.refresh(fetch, len(numbers))
    table.grab()
    return sum(asked)


def test_of_100000_rows_one_page_is_read(table):
    assert show(table, range(100_000)) == PAGE_ROWS


@pytest.mark.parametrize("later", [range(-40, 100_000), range(25, 90_000)])
def test_selection_and_scroll_follow_their_lines(table, qtbot, later):
    show(table, range(100_000))
    table.selectRow(50_003)
    table.verticalScrollBar().setValue(50_000)
    with qtbot.assertNotEmitted(table.chosen):
        show(table, later)
    assert table.selected() == 50_003
    assert table.rows.line(table.rowAt(0)) == 50_000


def test_a_line_that_is_gone_leaves_nothing_selected(table):
    show(table, range(10))
    table.selectRow(0)
    show(table, range(1, 10))
    assert table.selected() is None


def test_a_narrow_table_scrolls_rather_than_crush_its_main_column(qtbot, dressed):
    table = PagedTable("Numbers", [Column("Name", str), Column("Wide", str, 60)], key=int)
    qtbot.addWidget(table)
    table.resize(400, 200)
    table.show()
    assert table.columnWidth(0) > 100
    table.resize(1200, 200)
    qtbot.waitUntil(lambda: table.horizontalHeader().length() == table.viewport().width())
