"""Plots draw what they are given, in either theme, and load their library only when seen."""

import subprocess
import sys

import pytest
from PySide6.QtGui import QColor

from forumspider_gui.ui.kit import theme
from forumspider_gui.ui.kit.legend import pen
from forumspider_gui.ui.kit.plot import MOST_POINTS, Plot, Series, thinned


def hues(plot):
    image = plot.grab().toImage()
    middle = image.width() // 2
    return {QColor(image.pixel(middle, y)).name() for y in range(plot.legend.y())}


def test_lines_are_drawn_and_follow_the_theme(qtbot, qapp, dressed):
    plot = Plot("Prices", dates=True)
    qtbot.addWidget(plot)
    plot.resize(500, 300)
    plot.show_series([Series("<b>Tea</b>", [1.7e9, 1.71e9, 1.72e9], [3, 3, None], steps=True)])
    plot.show()
    qtbot.waitUntil(lambda: pen(0).color().name() in hues(plot))
    assert plot.legend.entries == (("<b>Tea</b>", 0),)
    light = pen(0).color().name()
    theme.dress(qapp, theme.DARK)
    try:
        qtbot.waitUntil(lambda: pen(0).color().name() in hues(plot))
        assert light not in hues(plot)
    finally:
        theme.dress(qapp, theme.LIGHT)


def test_six_lines_differ_in_both_colour_and_dashes(dressed):
    pens = [pen(look) for look in range(6)]
    assert len({each.color().name() for each in pens}) == 6
    assert len({tuple(each.dashPattern()) for each in pens}) == 6


@pytest.mark.parametrize("count", [0, 1, 499, 501, 123_457])
def test_a_long_line_is_thinned_but_keeps_its_end(count):
    places = range(1, count + 1)
    kept = thinned(places)
    assert min(count, MOST_POINTS // 2) <= len(kept) <= MOST_POINTS
    assert list(kept[-1:]) == list(places[-1:])


def test_the_window_starts_without_the_slow_libraries():
    script = "import sys, forumspider_gui.ui.app; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert not {"pyqtgraph", "jieba", "lxml"} & set(loaded)
