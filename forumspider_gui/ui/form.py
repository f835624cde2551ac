"""The form that starts a crawl."""

from dataclasses import dataclass

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QCheckBox, QDoubleSpinBox, QLineEdit, QPlainTextEdit, QWidget

from forumspider_gui.demo import SAMPLE_FORUM_URL
from forumspider_gui.store.facts import DEFAULT_DELAY
from forumspider_gui.ui.kit.labels import Label, Problem
from forumspider_gui.ui.kit.layout import STRETCH, button, column, panel, row, scrolling, set_icon

SAMPLE_DELAY = 0.15  # slow enough to watch posts arrive, and it troubles nobody's server
FORM_WIDTH = 660


@dataclass(frozen=True)
class Request:
    """The form as the user filled it in."""

    addresses: str = ""
    keywords: str = ""
    delay: float = DEFAULT_DELAY
    obey_robots: bool = True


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
        self.addresses.setPlaceholderText(self.tr("For example: forum.example.org"))
        self.addresses.setTabChangesFocus(True)
        self.addresses.setFixedHeight(self.fontMetrics().height() * 3 + 24)
        self.keywords = QLineEdit(placeholderText=self.tr("For example: tomato, 红烧肉"))
        self.problem = Problem()
        self.more = button(self.tr("Pace and permission"), "right", "quiet")
        self.start = button(self.tr("Start"), "play", "primary")
        self.start.setMinimumWidth(130)
        self.sample = button(self.tr("Try the sample forum"), "sample")
        self.pace = QDoubleSpinBox(minimum=0, maximum=600, singleStep=0.5, value=DEFAULT_DELAY)
        self.pace.setButtonSymbols(QDoubleSpinBox.ButtonSymbols.NoButtons)
        self.pace.setAccessibleName(self.tr("Seconds between pages"))
        self.permission = QCheckBox(self.tr("The site's owner allows me to ignore its robots.txt"))
        self._options = self._lay_out_options()
        self._lay_out()
        self.setFocusProxy(self.addresses)

        self.addresses.textChanged.connect(self._suit_pace)
        self.addresses.entered.connect(self._submit)
        self.keywords.returnPressed.connect(self._submit)
        self.start.clicked.connect(self._submit)
        self.sample.clicked.connect(self.offer_sample)
        self.more.clicked.connect(lambda: self._unfold(self._options.isHidden()))

    def request(self) -> Request:
        return Request(
            self.addresses.toPlainText(),
            self.keywords.text(),
            self.pace.value(),
            not self.permission.isChecked(),
        )

    def fill(self, request: Request, problem: str = "") -> None:
        self.addresses.setPlainText(request.addresses)
        self.addresses.moveCursor(self.addresses.textCursor().MoveOperation.End)
        self.keywords.setText(request.keywords)
        self.pace.setValue(request.delay)
        self.permission.setChecked(not request.obey_robots)
        # Permission is for one site: it must not pass unseen to a corrected address.
        self._unfold(not request.obey_robots)
        self.problem.say(problem)
        self.addresses.setFocus()

    def offer_sample(self) -> None:
        self.fill(Request(SAMPLE_FORUM_URL, delay=SAMPLE_DELAY))

    def _submit(self) -> None:
        self.submitted.emit(self.request())

    def _suit_pace(self) -> None:
        """The sample's quick pace comes and goes with its address, so no real site gets it."""
        for_sample = self.addresses.toPlainText().split() == [SAMPLE_FORUM_URL]
        if for_sample and self.pace.value() == DEFAULT_DELAY:
            self.pace.setValue(SAMPLE_DELAY)
        elif self._for_sample and not for_sample:
            self.pace.setValue(max(DEFAULT_DELAY, self.pace.value()))
        self._for_sample = for_sample

    def _unfold(self, unfolded: bool) -> None:
        self._options.setVisible(unfolded)
        set_icon(self.more, "down" if unfolded else "right")

    def _lay_out_options(self) -> QWidget:
        pace = Label(self.tr("seconds between pages. One or more is polite."), wrap=True)
        robots = self.tr("That file says which pages a site closes to programs like this one.")
        options = panel(
            column(
                row(self.pace, (pace, 1)),
                4,
                self.permission,
                row(26, Label(robots, "muted", wrap=True), gap=0),
                gap=4,
                margins=(8, 0, 0, 4),
            )
        )
        options.hide()
        return options

    def _lay_out(self) -> None:
        def field(name: str, editor: QWidget, hint: str) -> QWidget:
            editor.setAccessibleName(name)
            hint_label = Label(hint, "muted", wrap=True)
            return panel(column(Label(name, "strong"), editor, hint_label, gap=6))

        address_hint = self.tr(
            "A whole forum, or just one board or thread. For several, put each on its own line."
        )
        keyword_hint = self.tr(
            "Only threads that mention one of these are kept, each with all its posts."
        )
        fields = column(
            field(self.tr("Address"), self.addresses, address_hint),
            self.problem,
            field(self.tr("Keywords (optional)"), self.keywords, keyword_hint),
            column(row(self.more, STRETCH), self._options),
            row(STRETCH, self.start),
            gap=14,
            margins=(24, 20, 24, 20),
        )
        promise = self.tr("ForumSpider finds the boards, threads and posts by itself.")
        invitation = self.tr("New here? Practise on a small forum that needs no internet.")
        sheet = panel(
            column(
                Label(self.tr("Paste an address, get every post"), "hero", wrap=True),
                Label(promise, "muted", wrap=True),
                10,
                panel(fields, "card"),
                8,
                row((Label(invitation, "muted", wrap=True), 1), self.sample),
                gap=6,
            )
        )
        sheet.setMaximumWidth(FORM_WIDTH)
        centred = column(
            STRETCH, row(STRETCH, (sheet, 100), STRETCH), STRETCH, margins=(24, 16, 24, 16)
        )
        self.setLayout(column(scrolling(centred)))
