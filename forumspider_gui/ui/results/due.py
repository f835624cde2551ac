"""The Due tab: when each page is likely to change, and when the policy will next visit it."""

from datetime import datetime
from functools import partial
from typing import NamedTuple

from PySide6.QtWidgets import QWidget

from forumspider_gui.crawl.control import Order
from forumspider_gui.crawl.revisits import POLICY, Appointment, plan, usual_budget
from forumspider_gui.revisit.policies import Policy
from forumspider_gui.store import clock
from forumspider_gui.store.change_reader import ChangeReader
from forumspider_gui.store.history import PageHistory, Revisiting
from forumspider_gui.store.reader import Reader, Summary
from forumspider_gui.ui import wording
from forumspider_gui.ui.crawl import Crawl
from forumspider_gui.ui.kit.empty import OrEmpty
from forumspider_gui.ui.kit.fields import Count, Pick
from forumspider_gui.ui.kit.labels import Label, Line
from forumspider_gui.ui.kit.layout import column, panel, row
from forumspider_gui.ui.kit.paged import Column, PagedTable

LARGEST_BUDGET = 1_000_000
# Planning reads every page's history, so a running crawl is planned anew only as it grows by this.
GROWTH = 0.02


def local_time(moment: str | datetime | None) -> str:
    """A time of our own, on the user's clock."""
    if isinstance(moment, str):
        moment = datetime.fromisoformat(moment)
    return wording.moment(moment.astimezone().isoformat()) if moment else ""


class DueLine(NamedTuple):
    appointment: Appointment
    history: PageHistory


class DueTab(QWidget):
    def __init__(self, crawl: Crawl) -> None:
        super().__init__()
        self._crawl = crawl
        self._plan: list[Appointment] = []
        self._planned_for: tuple[int, Revisiting] | None = None
        policies = {
            Policy.OPTIMAL: (
                self.tr("Optimal"),
                self.tr("Keeps the crawl as fresh as the visits allow."),
            ),
            Policy.UNIFORM: (self.tr("Uniform"), self.tr("Visits every page equally often.")),
            Policy.INDIVIDUAL: (
                self.tr("Individual"),
                self.tr("Visits each page in proportion to its changes."),
            ),
            Policy.CLASSIFIED: (
                self.tr("Classified"),
                self.tr("One pace for often-updated pages, one for the rest."),
            ),
        }
        self._meanings = {policy: meaning for policy, (_, meaning) in policies.items()}
        self.policy = Pick(self.tr("Policy"), {key: name for key, (name, _) in policies.items()})
        self.budget = Count(self.tr("Visits a day"), 1, LARGEST_BUDGET)
        self.budget.setMinimum(0)
        self.budget.setKeyboardTracking(False)
        self.budget.setSpecialValueText(self.tr("Automatic"))
        self.budget.setToolTip(self.tr("Type 0 to leave it to the size of the crawl."))
        self._meaning, self.total = Line("", "muted"), Label("", "muted")
        columns = [
            Column(
                self.tr("Page"),
                lambda line: line.history.title or wording.address(line.history.url),
            ),
            Column(self.tr("Class"), self._class, 35),
            Column(self.tr("Last checked"), lambda line: local_time(line.history.checked_at), 20),
            Column(
                self.tr("Last changed"),
                lambda line: local_time(line.history.changed_at) or self.tr("None seen"),
                20,
            ),
            Column(
                self.tr("Likely to change by"),
                lambda line: local_time(line.appointment.next_change),
                22,
            ),
            Column(self.tr("Next visit"), self._next_visit, 20),
        ]
        self.table = PagedTable(self.tr("Pages due"), columns, key=lambda line: line.history.url)
        self.place = OrEmpty(self.table, "calendar")
        self._address = Line("", "muted")
        head = row(
            Label(self.tr("Policy")),
            self.policy,
            6,
            Label(self.tr("Visits a day")),
            self.budget,
            6,
            (self._meaning, 1),
            margins=(14, 7, 12, 7),
        )
        foot = row((self._address, 1), self.total, margins=(14, 7, 14, 7))
        self.setLayout(column(panel(head, "head"), (self.place, 1), panel(foot, "foot"), gap=0))
        self.policy.activated.connect(self._order)
        self.budget.valueChanged.connect(self._order)
        self.table.chosen.connect(self._show_address)

    def refresh(self, reader: Reader, summary: Summary) -> None:
        pages = ChangeReader(reader)
        choice, last_visit = pages.revisiting(), pages.last_visit()
        if not any(order.name == POLICY for order in self._crawl.orders.pending):
            self._show_choice(choice)
        if self._is_outdated(last_visit, choice):
            self._plan, self._planned_for = plan(pages.watched(), choice), (last_visit, choice)
        self.table.refresh(partial(self._lines, pages, self._plan), len(self._plan))
        moment = clock.moment()
        text = self.tr("{due} of {pages} due now, at {budget} visits a day")
        self.total.setText(
            text.format(
                due=wording.number(sum(each.next_visit <= moment for each in self._plan)),
                pages=wording.pages(len(self._plan)),
                budget=wording.number(round(choice.budget or usual_budget(len(self._plan)))),
            )
        )
        if self._plan:
            self.place.show_content()
        else:
            advice = self.tr("Each page that is read is given a time for its next visit.")
            self.place.show_empty(self.tr("No page to revisit yet"), advice)

    def _is_outdated(self, last_visit: int, choice: Revisiting) -> bool:
        if self._planned_for is None or self._planned_for[1] != choice:
            return True
        allowed = GROWTH * len(self._plan) if self._crawl.running else 0
        return last_visit - self._planned_for[0] > allowed

    def _lines(
        self, pages: ChangeReader, whole: list[Appointment], offset: int, limit: int
    ) -> list[DueLine]:
        part = whole[offset : offset + limit]
        histories = pages.histories([each.page.link_id for each in part])
        return [DueLine(a, history) for a, history in zip(part, histories, strict=True) if history]

    def _class(self, line: DueLine) -> str:
        page, sort = line.appointment.page, self._crawl.holdings.sort
        kind = wording.page_kind(page.kind, line.history.page_number, sort)
        pace = (
            self.tr("Often updated")
            if line.appointment.is_often_updated
            else self.tr("Rarely updated")
        )
        return wording.dotted(pace, kind)

    def _next_visit(self, line: DueLine) -> str:
        when = line.appointment.next_visit
        return self.tr("Due now") if when <= clock.moment() else local_time(when)

    def _show_address(self, line: DueLine) -> None:
        self._address.setText(wording.address(line.history.url))

    def _show_choice(self, choice: Revisiting) -> None:
        if not self.policy.view().isVisible():
            self.policy.choose(choice.policy)
        if not self.budget.hasFocus():
            self.budget.blockSignals(True)
            self.budget.setValue(round(min(choice.budget, LARGEST_BUDGET)))
            self.budget.blockSignals(False)
        self._meaning.setText(self._meanings[choice.policy])

    def _order(self) -> None:
        self._crawl.obey(Order(POLICY, value=f"{self.policy.value()} {self.budget.value()}"))
