"""The choices that are folded away in the form. Each has a default that suits most crawls."""

from PySide6.QtCore import QDate, Qt
from PySide6.QtWidgets import QCheckBox, QFormLayout, QLayout, QLineEdit, QWidget

from forumspider_gui.store.facts import Sort
from forumspider_gui.topic.aim import Scope
from forumspider_gui.ui.kit.fields import Count, OptionalDay, Pick, Seconds
from forumspider_gui.ui.kit.labels import Label
from forumspider_gui.ui.kit.layout import STRETCH, column, panel, row
from forumspider_gui.ui.request import Request
from forumspider_gui.ui.topic.names import strategy_meaning, strategy_names

MOST_PAGES = 1_000_000
LONGEST_DELAY = 600
NAME_CHARACTERS = 19  # the width of the column of names, so that the groups line up


class Options(QWidget):
    def __init__(self) -> None:
        super().__init__()
        usual, today = Request(), QDate.currentDate()
        self.mode = Pick(
            self.tr("What to collect"),
            {
                Sort.AUTO: self.tr("Automatic: whatever the site holds"),
                Sort.FORUM: self.tr("Forum posts"),
                Sort.SHOP: self.tr("Products and prices"),
                Sort.TOPIC: self.tr("Pages on a topic"),
            },
        )
        self.required = QLineEdit(placeholderText=self.tr("Words that must all appear"))
        self.excluded = QLineEdit(placeholderText=self.tr("Words that must not appear"))
        self.required.setAccessibleName(self.required.placeholderText())
        self.excluded.setAccessibleName(self.excluded.placeholderText())
        self.budget = Count(self.tr("Pages to fetch"), usual.budget, MOST_PAGES)
        self.scope = Pick(
            self.tr("Where to look"),
            {Scope.SITE: self.tr("Only the sites I gave"), Scope.WEB: self.tr("The whole web")},
        )
        self.cap = Count(self.tr("Most pages from one site"), usual.pages_per_host, MOST_PAGES)
        self.strategy = Pick(self.tr("Strategy"), strategy_names())
        self.titles_only = Pick(
            self.tr("Threads to read"),
            {
                False: self.tr("Every thread, so that none is missed"),
                True: self.tr("Those whose titles fit the keywords (faster)"),
            },
        )
        self.since = OptionalDay(self.tr("From"), today.addYears(-1))
        self.until = OptionalDay(self.tr("Until"), today)
        self.pace = Seconds(self.tr("Seconds between pages"), usual.delay, LONGEST_DELAY)
        self.permission = QCheckBox(self.tr("The site's owner allows me to ignore its robots.txt"))
        self._strategy_hint = _hint("")
        self._capped = panel(
            row(self.cap, (_hint(self.tr("pages at most from each other site")), 1))
        )
        self._lay_out()
        self._suit()
        for choice in (self.mode, self.scope, self.strategy):
            choice.currentIndexChanged.connect(self._suit)

    def request(self, addresses: str, keywords: str) -> Request:
        """A choice that is out of sight, as one for another sort of crawl is, does not count."""
        for_forum = not self._forum.isHidden()
        return Request(
            addresses,
            keywords,
            required=self.required.text(),
            excluded=self.excluded.text(),
            mode=self.mode.value(),
            budget=self.budget.value(),
            scope=self.scope.value(),
            pages_per_host=self.cap.value(),
            strategy=self.strategy.value(),
            likely_titles_only=for_forum and self.titles_only.value(),
            since=self.since.value() if for_forum else "",
            until=self.until.value() if for_forum else "",
            delay=self.pace.value(),
            obey_robots=not self.permission.isChecked(),
        )

    def fill(self, request: Request) -> None:
        self.required.setText(request.required)
        self.excluded.setText(request.excluded)
        self.mode.choose(request.mode)
        self.budget.setValue(request.budget)
        self.scope.choose(request.scope)
        self.cap.setValue(request.pages_per_host)
        self.strategy.choose(request.strategy)
        self.titles_only.choose(request.likely_titles_only)
        self.since.choose(request.since)
        self.until.choose(request.until)
        self.pace.setValue(request.delay)
        self.permission.setChecked(not request.obey_robots)

    def _suit(self) -> None:
        self._topic.setVisible(self.mode.value() in (Sort.AUTO, Sort.TOPIC))
        self._forum.setVisible(self.mode.value() in (Sort.AUTO, Sort.FORUM))
        self._capped.setVisible(self.scope.value() is Scope.WEB)
        self._strategy_hint.setText(strategy_meaning(self.strategy.value()))

    def _lay_out(self) -> None:
        phrases = self.tr(
            "Here and in the keywords, commas separate: “black hole, comet” looks for the "
            "phrase “black hole” and the word “comet”."
        )
        general = self._group(
            "",
            (self.tr("What to collect"), self.mode),
            (self.tr("With all of"), self.required),
            (self.tr("With none of"), column(self.excluded, _hint(phrases), gap=4)),
        )
        self._topic = self._group(
            self.tr("For pages on a topic"),
            (
                self.tr("Stop after"),
                row(self.budget, (_hint(self.tr("pages. You can ask for more later.")), 1)),
            ),
            (self.tr("Where to look"), column(self.scope, self._capped, gap=6)),
            (self.tr("Strategy"), column(self.strategy, self._strategy_hint, gap=4)),
        )
        self._forum = self._group(
            self.tr("For a forum"),
            (self.tr("Threads to read"), self.titles_only),
            (self.tr("With a post dated"), row(self.since, self.until, STRETCH, gap=16)),
        )
        pace = _hint(self.tr("seconds between pages. One or more is polite."))
        robots = _hint(self.tr("That file says which pages a site closes to programs like this."))
        manners = self._group(
            self.tr("Pace and permission"),
            (self.tr("Wait"), row(self.pace, (pace, 1))),
            ("", column(self.permission, row(26, robots, gap=0), gap=2)),
        )
        groups = general, self._topic, self._forum, manners
        self.setLayout(column(*groups, gap=16, margins=(8, 0, 0, 4)))

    def _group(self, heading: str, *fields: tuple[str, QWidget | QLayout]) -> QWidget:
        form = QFormLayout()
        form.setContentsMargins(0, 0, 0, 0)
        form.setVerticalSpacing(8)
        form.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
        form.setLabelAlignment(Qt.AlignmentFlag.AlignLeft)
        if heading:
            form.addRow(Label(heading, "strong"))
        for name, field in fields:
            label = Label(name)
            label.setMinimumWidth(self.fontMetrics().averageCharWidth() * NAME_CHARACTERS)
            label.setFixedHeight(self.fontMetrics().height() + 19)
            form.addRow(label, field)
        return panel(form)


def _hint(text: str) -> Label:
    return Label(text, "muted", wrap=True)
