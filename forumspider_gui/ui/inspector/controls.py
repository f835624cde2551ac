"""The legend with its switches, and the controls of the segmentation."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QCheckBox, QSlider, QWidget

from forumspider_gui.about import resource
from forumspider_gui.page.blocks.coherence import LEAST, MOST
from forumspider_gui.page.blocks.segmenter import PERMITTED
from forumspider_gui.page.marks import Mark
from forumspider_gui.ui import wording
from forumspider_gui.ui.inspector.atlas import Atlas
from forumspider_gui.ui.inspector.marks import Look, looks
from forumspider_gui.ui.kit.labels import Label
from forumspider_gui.ui.kit.layout import STRETCH, button, row
from forumspider_gui.ui.kit.theme import ICON_GREY


class Legend(QWidget):
    switched = Signal()
    next_wanted = Signal(Mark)

    def __init__(self) -> None:
        super().__init__()
        self.switches = {mark: _switch(look) for mark, look in looks().items()}
        self.counts = {mark: button("", role="link") for mark in Mark}
        for mark, look in looks().items():
            purpose = self.tr("Go to the next one marked “{}”").format(look.name)
            self.counts[mark].setToolTip(purpose)
            self.counts[mark].setAccessibleName(purpose)
            self.counts[mark].clicked.connect(
                lambda _=False, mark=mark: self.next_wanted.emit(mark)
            )
            self.switches[mark].toggled.connect(self.switched)
        entries = [row(self.switches[mark], self.counts[mark], gap=0) for mark in Mark]
        self.setLayout(row(*entries, STRETCH, gap=10))

    @property
    def off(self) -> frozenset[Mark]:
        return frozenset(mark for mark, switch in self.switches.items() if not switch.isChecked())

    def show_counts(self, atlas: Atlas) -> None:
        for mark, areas in atlas.by_mark.items():
            self.counts[mark].setText(wording.number(len(areas)) + (" ›" if areas else ""))
            self.counts[mark].setEnabled(bool(areas))


class Cutting(QWidget):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.slider = QSlider(Qt.Orientation.Horizontal)
        self.slider.setRange(LEAST, MOST)
        self.slider.setPageStep(1)
        self.slider.setValue(PERMITTED)
        self.slider.setFixedWidth(130)
        self.slider.setAccessibleName(self.tr("How finely the page is cut into blocks"))
        self.slider.setToolTip(
            self.tr("How finely the page is cut into blocks. A crawl uses {}.").format(PERMITTED)
        )
        self._degree = Label(str(PERMITTED), "strong")
        self._degree.setFixedWidth(self.fontMetrics().horizontalAdvance("000"))
        self.real = QCheckBox(self.tr("Use real layout"))
        self.real.setToolTip(
            self.tr(
                "Cut by the gaps, columns and colours that the browser draws. A crawl does not."
            )
        )
        ends = Label(self.tr("Large blocks"), "muted"), Label(self.tr("Small"), "muted")
        self.setLayout(row(ends[0], self.slider, ends[1], self._degree, 8, self.real))
        self.slider.valueChanged.connect(lambda degree: self._degree.setText(str(degree)))
        self.slider.valueChanged.connect(self.changed)
        self.real.toggled.connect(self.changed)


def _switch(look: Look) -> QCheckBox:
    switch = QCheckBox(look.name)
    switch.setChecked(True)
    switch.setToolTip(look.meaning)
    tick = resource("icons", "tick.svg" if look.is_deep else "tick-dark.svg").as_posix()
    switch.setStyleSheet(
        f"QCheckBox::indicator {{ width: 14px; height: 14px; border: 2px solid {look.colour}; }}"
        f"QCheckBox::indicator:checked {{ width: 16px; height: 16px; image: url('{tick}');"
        f" background: {look.colour}; border: 1px solid {ICON_GREY}; }}"
    )
    return switch
