"""The page under inspection: its tree, its picture and the side panel, kept on one choice."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QWidget

from forumspider_gui.page.marks import Mark
from forumspider_gui.ui.inspector.atlas import Choice
from forumspider_gui.ui.inspector.controls import Cutting, Legend
from forumspider_gui.ui.inspector.explanation import Explanation
from forumspider_gui.ui.inspector.page_pane import PagePane
from forumspider_gui.ui.inspector.phrases import Phrases
from forumspider_gui.ui.inspector.pointer import Pointer
from forumspider_gui.ui.inspector.study import Study
from forumspider_gui.ui.inspector.tree import ElementTree
from forumspider_gui.ui.kit.labels import Line
from forumspider_gui.ui.kit.layout import column, panel, panes, row


class Panel(QWidget):
    chosen = Signal(Choice)

    def __init__(self, study: Study) -> None:
        super().__init__()
        self._study, self._phrases = study, Phrases()
        self.choice = Choice(0)
        self._kept = 0
        self.summary = Line("", "heading")
        self.reader = Line("", "muted")
        self.cutting = Cutting()
        self.clean = QCheckBox(self.tr("Hide noise"))
        self.clean.setToolTip(self.tr("Show the page without the parts that are left out."))
        self.legend = Legend()
        self.tree = ElementTree(self._phrases)
        self.page = PagePane(self._phrases)
        self.explanation = Explanation(self._phrases)
        self.pointer = Pointer()
        name = column(self.summary, self.reader, gap=0)
        head = column(
            row((name, 1), self.cutting, self.clean, gap=16),
            self.legend,
            gap=2,
            margins=(14, 8, 14, 4),
        )
        three = panes((self.tree, 310), (self.page, 650), (self.explanation, 300))
        self.setLayout(column(panel(head, "head"), (three, 1), self.pointer, gap=0))

        study.opened.connect(self._open)
        study.restyled.connect(self._restyle)
        study.cut.connect(self._recut)
        study.styles_changed.connect(self._tell_of_styles)
        study.unmeasured.connect(self._give_up_layout)
        self.cutting.changed.connect(self._cut)
        self.clean.toggled.connect(self._show_marks)
        self.legend.switched.connect(self._show_marks)
        self.legend.next_wanted.connect(self._go_to_next)
        self.tree.chosen.connect(lambda number: self.choose(Choice(number), source=self.tree))
        self.page.chosen.connect(lambda choice: self.choose(choice, source=self.page))
        self.page.changed.connect(self._follow_browser)
        self.page.styles.action.clicked.connect(study.fetch_styles)
        self.explanation.chosen.connect(lambda number: self.choose(Choice(number)))
        self.pointer.moved.connect(lambda number: self.choose(Choice(number)))
        self._follow_browser()

    def choose(self, choice: Choice, source: QWidget | None = None) -> None:
        """Select in every pane. The one in which the user chose is not scrolled."""
        if (held := self._study.held) is None:
            return
        self.choice = choice
        if source is not self.tree:
            self.tree.go_to(choice.element)
        self.page.go_to(choice, scroll=source is not self.page)
        self.explanation.explain(held.inspection, held.atlas, choice)
        self.pointer.follow(held.inspection, choice)
        self.chosen.emit(choice)

    def keep_choice(self) -> None:
        """The page is about to be read again, and the user is not to lose their place."""
        self._kept = self.choice.element

    def _open(self) -> None:
        held = self._study.held
        assert held
        self.summary.setText(self._phrases.summary(held.inspection))
        self.reader.setText(self._phrases.reader(held.inspection.mode))
        focus, kept = held.inspection.focus, min(self._kept, len(held.atlas.elements) - 1)
        self._kept = 0
        self.choice = Choice(focus.anchors[0], focus) if focus else Choice(kept)
        self.page.show_page(held.files)
        self._show_marks()
        self.choose(self.choice)
        self._tell_of_styles()

    def _restyle(self) -> None:
        if held := self._study.held:
            self.page.show_page(held.files)

    def _recut(self) -> None:
        area = self.choice.area
        self.choice = Choice(self.choice.element, None if area and area.coherence else area)
        self._show_marks()
        self.choose(self.choice, source=self.page)

    def _show_marks(self) -> None:
        if held := self._study.held:
            self.legend.show_counts(held.atlas)
            self.tree.show_atlas(held.atlas, self.legend.off, self.clean.isChecked())
            self.page.show_atlas(held.atlas, self.legend.off, self.clean.isChecked())
            self.page.go_to(self.choice, scroll=False)

    def _cut(self) -> None:
        self._study.cut_by(self.cutting.slider.value(), self.cutting.real.isChecked())

    def _go_to_next(self, mark: Mark) -> None:
        if held := self._study.held:
            self.legend.switches[mark].setChecked(True)
            self.clean.setChecked(self.clean.isChecked() and mark != Mark.NOISE)
            area = held.atlas.following(mark, self.choice)
            self.choose(Choice(area.anchors[0], area))

    def _give_up_layout(self) -> None:
        self.cutting.real.setChecked(False)
        self.page.styles.say(self.tr("The browser could not measure this page's real layout."))

    def _follow_browser(self) -> None:
        self.cutting.real.setEnabled(self.page.view is not None)
        self._tell_of_styles()

    def _tell_of_styles(self) -> None:
        study, notice = self._study, self.page.styles
        if self.page.plain.isChecked() or not (study.missing_styles() or study.style_problem):
            notice.say("")
        elif study.is_fetching_styles:
            notice.say(self.tr("Fetching the page's style sheets…"))
        elif study.style_problem:
            text = self.tr("A style sheet could not be fetched, so it may look plain.")
            notice.say(text, offer=bool(study.missing_styles()), detail=study.style_problem)
        else:
            text = self.tr("Some of its style sheets were not kept, so it may look plain.")
            notice.say(text, offer=True)
