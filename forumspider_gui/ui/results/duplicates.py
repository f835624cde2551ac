"""The Duplicates tab: what became of the links met, and how the seen-address filter is doing."""

from PySide6.QtCore import QLocale, Qt
from PySide6.QtWidgets import QGridLayout, QProgressBar, QWidget

from forumspider_gui.store.reader import Reader, Summary
from forumspider_gui.ui import wording
from forumspider_gui.ui.kit.empty import OrEmpty
from forumspider_gui.ui.kit.figure import Figure
from forumspider_gui.ui.kit.labels import Label
from forumspider_gui.ui.kit.layout import STRETCH, column, row, scrolling

_BAR_STEPS = 1000


class DuplicatesTab(QWidget):
    def __init__(self) -> None:
        super().__init__()
        stages = {
            "met": (self.tr("Links met"), self.tr("Every link on every page that was read.")),
            "duplicates": (
                self.tr("Duplicates dropped"),
                self.tr("Another way to a page already known."),
            ),
            "noise": (
                self.tr("Dropped as noise"),
                self.tr("Menus, adverts and other links that lead to nothing wanted."),
            ),
            "queued": (self.tr("Queued"), self.tr("New and worth fetching.")),
        }
        self.counts = {stage: Label("", "heading") for stage in stages}
        self._bars = {
            stage: QProgressBar(maximum=_BAR_STEPS, textVisible=False) for stage in stages
        }
        grid = QGridLayout()
        grid.setHorizontalSpacing(18)
        grid.setVerticalSpacing(12)
        for place, (stage, (name, meaning)) in enumerate(stages.items()):
            self._bars[stage].setAccessibleName(name)
            words = column(Label(name, "strong"), Label(meaning, "muted", wrap=True), gap=1)
            grid.addWidget(self.counts[stage], place, 0, Qt.AlignmentFlag.AlignRight)
            grid.addLayout(words, place, 1)
            grid.addWidget(self._bars[stage], place, 2)
        grid.setColumnStretch(1, 1)
        grid.setColumnStretch(2, 1)

        self._filter = Label("", "heading")
        self.caught = Figure(self.tr("False positives caught"))
        self.fill = Figure(self.tr("Full"))
        self.memory = Figure(self.tr("Memory"))
        why = self.tr(
            "A small filter remembers the addresses seen. Now and then it takes a new address for "
            "an old one: a false positive. Each match is checked in the crawl's file, so no page "
            "is lost."
        )
        about_filter = column(self._filter, Label(why, "muted", wrap=True), gap=4)
        content = column(
            Label(self.tr("A page has many links to it, and is fetched only once"), "heading"),
            grid,
            12,
            row((about_filter, 1), self.caught, self.fill, self.memory, gap=32),
            STRETCH,
            gap=16,
            margins=(24, 20, 28, 16),
        )
        self._place = OrEmpty(scrolling(content), "funnel")
        self.setLayout(column(self._place))

    def refresh(self, _: Reader, summary: Summary) -> None:
        funnel = summary.funnel
        if not funnel.met:
            advice = self.tr("Once a page is read, this shows how many of its links were repeats.")
            self._place.show_empty(self.tr("No links met yet"), advice)
            return
        self._place.show_content()
        for stage, label in self.counts.items():
            count = getattr(funnel, stage)
            label.setText(wording.number(count))
            self._bars[stage].setValue(round(_BAR_STEPS * count / funnel.met))
        self._filter.setText(self.tr("The filter: {name}").format(name=funnel.filter_name.title()))
        self.caught.value.setText(wording.number(funnel.false_positives))
        percent = funnel.filter_fill * 100
        digits = 1 if percent >= 1 else 3  # a young filter is all but empty
        self.fill.value.setText(QLocale().toString(percent, "f", digits) + QLocale().percent())
        units = QLocale.DataSizeFormat.DataSizeTraditionalFormat
        self.memory.value.setText(QLocale().formattedDataSize(funnel.filter_memory, 1, units))
