"""The middle pane: the page in the browser, or its block map, with a line about what is missing."""

from collections.abc import Collection

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QStackedWidget, QWidget

from forumspider_gui.browser import overlay
from forumspider_gui.browser.stamping import Files
from forumspider_gui.page.marks import Area, Mark
from forumspider_gui.ui.inspector import engine_start
from forumspider_gui.ui.inspector.atlas import Atlas, Choice
from forumspider_gui.ui.inspector.block_map import BlockMap
from forumspider_gui.ui.inspector.marks import looks
from forumspider_gui.ui.inspector.phrases import Phrases
from forumspider_gui.ui.kit.labels import Label, tooltip
from forumspider_gui.ui.kit.layout import STRETCH, button, column, panel, row


class Notice(QWidget):
    """A sentence with a button. It takes no room while it has nothing to say."""

    def __init__(self, action: str) -> None:
        super().__init__()
        self.text = Label("", "muted", wrap=True)
        self.action = button(action, role="link")
        line = row((self.text, 1), self.action, margins=(12, 5, 6, 5))
        self.setLayout(column(panel(line, "head")))
        self.hide()

    def say(self, text: str, *, offer: bool = False, detail: str = "") -> None:
        self.text.setToolTip(tooltip(detail))
        self.text.setText(text)
        self.action.setVisible(offer)
        self.setVisible(bool(text))


class PagePane(QWidget):
    chosen = Signal(Choice)
    changed = Signal()  # the browser has come or gone, or the user has switched views

    def __init__(self, phrases: Phrases) -> None:
        super().__init__()
        self._phrases = phrases
        self._files: Files | None = None
        self._atlas = Atlas()
        self._off: Collection[Mark] = ()
        self._is_clean = False
        self._choice = Choice(0)
        self.view = engine_start.new_view()
        self.map = BlockMap(phrases)
        self.trouble = Notice(self.tr("Try again"))
        self.styles = Notice(self.tr("Fetch them"))
        self.plain = QCheckBox(self.tr("Block map"))
        self.plain.setToolTip(self.tr("Show plain boxes in reading order, in place of the page."))
        self.actual = QCheckBox(self.tr("Actual size"))
        self._views = QStackedWidget()
        self._views.addWidget(self.map)
        switches = row(STRETCH, self.actual, self.plain, gap=16, margins=(12, 5, 12, 5))
        foot = panel(switches, "foot")
        self.setLayout(column(self.trouble, self.styles, (self._views, 1), foot, gap=0))
        self.map.chosen.connect(self.chosen)
        self.plain.toggled.connect(self._switch)
        self.actual.toggled.connect(self._fit)
        self.trouble.action.clicked.connect(self._try_again)
        self._adopt_view()

    def show_page(self, files: Files) -> None:
        self._files = files
        if self.view:
            self.view.show_page(files)

    def show_atlas(self, atlas: Atlas, off: Collection[Mark], is_clean: bool) -> None:
        if self.view and atlas is not self._atlas:
            self.view.send(self._marking(atlas))
        if self.view and is_clean != self._is_clean:
            self.view.send(overlay.cleaning(is_clean))
        if self.view:
            self.view.send(overlay.switching_off(off))
        self._atlas, self._off, self._is_clean = atlas, off, is_clean
        if self.plain.isChecked():
            self.map.show_atlas(atlas, off, is_clean)

    def go_to(self, choice: Choice, *, scroll: bool) -> None:
        self._choice = choice
        if self.view:
            self.view.send(overlay.choosing(choice.element, choice.area, scroll=scroll))
        if self.plain.isChecked():
            self.map.go_to(choice, scroll=scroll)

    def marks_script(self) -> str:
        """What draws the present marks on a page that has just loaded."""
        switches = overlay.switching_off(self._off) + overlay.cleaning(self._is_clean)
        return switches + self._marking(self._atlas)

    def release(self) -> None:
        view, self.view = self.view, None
        if view:
            view.release()
            engine_start.note_survival()

    def _marking(self, atlas: Atlas) -> str:
        def name(area: Area) -> str:
            return "" if area.mark is Mark.FIELD else self._phrases.name(area)

        colours = {mark: (look.colour, look.ink) for mark, look in looks().items()}
        return overlay.marking(atlas.areas, name, colours)

    def _adopt_view(self) -> None:
        if self.view is None:
            text = self.tr("The built-in browser did not start, so the page is shown as blocks.")
            self.trouble.say(text, offer=engine_start.is_allowed())
        else:
            self.view.setAccessibleName(self.tr("The page"))
            self.view.loaded.connect(self._arrive)
            self.view.clicked.connect(self._click)
            self._views.addWidget(self.view)
        self.plain.setEnabled(self.view is not None)
        self.plain.setChecked(self.view is None)
        self._switch()

    def _fit(self, is_actual: bool) -> None:
        if self.view:
            self.view.fit(not is_actual)

    def _switch(self) -> None:
        is_plain = self.plain.isChecked()
        self._views.setCurrentWidget(self.map if is_plain or not self.view else self.view)
        self.actual.setEnabled(not is_plain)
        if is_plain and self._atlas.elements:
            self.map.show_atlas(self._atlas, self._off, self._is_clean)
            self.map.go_to(self._choice, scroll=True)
        self.changed.emit()

    def _arrive(self, is_loaded: bool) -> None:
        engine_start.note_survival()
        if is_loaded and self.view:
            if not self.trouble.isHidden():
                self.trouble.say("")
                self.plain.setChecked(False)
            self.view.send(self.marks_script())
            self.go_to(self._choice, scroll=True)
        else:
            text = self.tr("The built-in browser failed on this page, so it is shown as blocks.")
            self.trouble.say(text, offer=True)
            self.plain.setChecked(True)

    def _try_again(self) -> None:
        if self.view is None:
            engine_start.note_survival()
            self.view = engine_start.new_view()
            self._adopt_view()
        if self._files:
            self.show_page(self._files)

    def _click(self, element: int, area: int) -> None:
        areas = self._atlas.areas
        if element < len(self._atlas.elements):
            is_bare = 0 <= area < len(areas) and areas[area].holder == element
            self.chosen.emit(Choice(element, areas[area] if is_bare else None))
