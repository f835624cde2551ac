"""The form that starts a crawl."""

from dataclasses import replace

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLineEdit, QPlainTextEdit, QWidget

from forumspider_gui.store.facts import DEFAULT_DELAY
from forumspider_gui.topic.aim import DEFAULT_BUDGET
from forumspider_gui.ui.form_options import Options
from forumspider_gui.ui.kit.labels import Label, Problem
from forumspider_gui.ui.kit.layout import STRETCH, button, column, panel, row, scrolling, set_icon
from forumspider_gui.ui.request import SAMPLE_BUDGET, SAMPLE_DELAY, SAMPLES, Request, are_samples

FORM_WIDTH = 680


class AddressBox(QPlainTextEdit):
    """Enter starts, as in a browser's address bar. Shift+Enter makes a new line."""

    entered = Signal()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        is_enter = event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
        if is_enter and not event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
            self.entered.emit()
        else:
            super().keyPressEvent(event)


class Form(QWidget):
    submitted = Signal(Request)

    def __init__(self) -> None:
        super().__init__()
        self._for_sample = False
        self.addresses = AddressBox()
        self.addresses.setPlaceholderText(self.tr("For example: www.example.org"))
        self.addresses.setTabChangesFocus(True)
        self.addresses.setFixedHeight(self.fontMetrics().height() * 3 + 24)
        self.keywords = QLineEdit(placeholderText=self.tr("For example: green tea, 乌龙茶"))
        self.problem = Problem()
        self.more = button(self.tr("More options"), "right", "quiet")
        self.options = Options()
        self.start = button(self.tr("Start"), "play", "primary")
        self.start.setMinimumWidth(130)
        self.samples = {
            "forum": button(self.tr("A forum"), "threads"),
            "shops": button(self.tr("Two shops"), "basket"),
            "topic": button(self.tr("A topic"), "search"),
            "chinese": button(self.tr("A topic in Chinese"), "search"),
        }
        self._lay_out()
        self.options.hide()
        self.setFocusProxy(self.addresses)

        self.addresses.textChanged.connect(self._suit_sample)
        self.addresses.entered.connect(self._submit)
        for words in (self.keywords, self.options.required, self.options.excluded):
            words.returnPressed.connect(self._submit)
        self.start.clicked.connect(self._submit)
        for key, sample in self.samples.items():
            sample.clicked.connect(lambda _=False, key=key: self.fill(SAMPLES[key]))
        self.more.clicked.connect(lambda: self._unfold(self.options.isHidden()))

    def request(self) -> Request:
        return self.options.request(self.addresses.toPlainText(), self.keywords.text())

    def fill(self, request: Request, problem: str = "") -> None:
        self.addresses.setPlainText(request.addresses)
        self.addresses.moveCursor(self.addresses.textCursor().MoveOperation.End)
        self.keywords.setText(request.keywords)
        self.options.fill(request)
        # A choice made for one site, above all its permission, must not pass unseen to another.
        unusual = replace(request, addresses="", keywords="") != Request()
        self._unfold(unusual and request not in SAMPLES.values())
        self.complain(problem)

    def complain(self, problem: str) -> None:
        self.problem.say(problem)
        self.addresses.setFocus()
        self._area.verticalScrollBar().setValue(0)

    def show_busy(self, busy: bool) -> None:
        self.setEnabled(not busy)
        self.start.setText(self.tr("Starting…") if busy else self.tr("Start"))

    def _submit(self) -> None:
        self.submitted.emit(self.request())

    def _suit_sample(self) -> None:
        """The samples' quick pace and small budget go with their addresses, not to a real site."""
        pace, budget = self.options.pace, self.options.budget
        for_sample = are_samples(self.addresses.toPlainText().split())
        if for_sample and pace.value() == DEFAULT_DELAY:
            pace.setValue(SAMPLE_DELAY)
        elif self._for_sample and not for_sample:
            pace.setValue(max(DEFAULT_DELAY, pace.value()))
            if budget.value() == SAMPLE_BUDGET:
                budget.setValue(DEFAULT_BUDGET)
        self._for_sample = for_sample

    def _unfold(self, unfolded: bool) -> None:
        self.options.setVisible(unfolded)
        set_icon(self.more, "down" if unfolded else "right")

    def _lay_out(self) -> None:
        def field(name: str, editor: QWidget, hint: str) -> QWidget:
            editor.setAccessibleName(name)
            hint_label = Label(hint, "muted", wrap=True)
            return panel(column(Label(name, "strong"), editor, hint_label, gap=6))

        address_hint = self.tr(
            "A whole site, or one board, thread, category or product. "
            "For several, put each on its own line."
        )
        keyword_hint = self.tr(
            "On a forum or in a shop, only what mentions one of these is kept. "
            "On any other site, they are the topic to look for."
        )
        fields = column(
            field(self.tr("Address"), self.addresses, address_hint),
            self.problem,
            field(self.tr("Keywords (optional)"), self.keywords, keyword_hint),
            # Start stays above the options, where a small screen still shows it.
            row(self.more, STRETCH, self.start),
            self.options,
            gap=14,
            margins=(24, 20, 24, 20),
        )
        promise = self.tr(
            "A forum's posts, a shop's prices or the pages on a topic, kept up to date."
        )
        invitation = self.tr("New here? Practise on a sample, which needs no internet:")
        sheet = panel(
            column(
                Label(self.tr("Paste an address, get what is there"), "hero", wrap=True),
                Label(promise, "muted", wrap=True),
                10,
                panel(fields, "card"),
                8,
                Label(invitation, "muted", wrap=True),
                row(*self.samples.values(), STRETCH),
                gap=6,
            )
        )
        sheet.setMaximumWidth(FORM_WIDTH)
        centred = column(
            STRETCH, row(STRETCH, (sheet, 100), STRETCH), STRETCH, margins=(24, 16, 24, 16)
        )
        self._area = scrolling(centred)
        self.setLayout(column(self._area))
