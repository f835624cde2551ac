"""The card that says what a crawl is doing, how far it is, and why it ended."""

from PySide6.QtWidgets import QFrame, QProgressBar

from forumspider_gui.ui import wording
from forumspider_gui.ui.crawl import Crawl, State
from forumspider_gui.ui.kit.figure import Figure
from forumspider_gui.ui.kit.labels import Label, Line, set_role
from forumspider_gui.ui.kit.layout import button, column, row

_ROLES = {
    State.RUNNING: "good",
    State.FINISHED: "good",
    State.INTERRUPTED: "warning",
    State.FAILED: "bad",
}


class Status(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self.state = Label()
        self.pages = Line("", "muted")
        self.failures = button(self.tr("Failed"), "alert", "quiet")
        self.bar = QProgressBar(textVisible=False)
        self.bar.setAccessibleName(self.tr("Progress"))
        self.message = Label(wrap=True)
        self.activity = Line("", "muted")
        self.boards = Figure(self.tr("Boards"))
        self.threads = Figure(self.tr("Threads"))
        self.posts = Figure(self.tr("Posts"))
        self.message.setMinimumHeight(self.activity.sizeHint().height())
        self.state.setMinimumHeight(self.failures.sizeHint().height())
        headline = row(self.state, (self.pages, 1), self.failures, gap=10)
        progress = column(headline, self.bar, 2, self.message, self.activity, gap=3)
        figures = self.boards, self.threads, self.posts
        self.setLayout(row((progress, 1), 4, *figures, gap=26, margins=(16, 6, 22, 10)))

    def show_crawl(self, crawl: Crawl) -> None:
        self.state.setText(crawl.state_name())
        set_role(self.state, _ROLES.get(crawl.state, "strong"))
        self.message.setText(crawl.message)
        self.message.setVisible(bool(crawl.message))
        self.activity.setText(self._activity(crawl))
        self.activity.setVisible(not crawl.message)
        held = crawl.summary
        self.failures.setVisible(bool(held and held.failed))
        for part in (self.bar, self.boards, self.threads, self.posts):
            part.setVisible(held is not None)
        if held is None:
            return
        self.boards.value.setText(wording.number(held.boards))
        self.threads.value.setText(wording.number(held.threads))
        self.posts.value.setText(wording.number(held.posts))
        self.failures.setText(self.tr("{count} failed").format(count=wording.number(held.failed)))
        tried = held.done + held.failed
        waking = crawl.state is State.RUNNING and not tried
        self.bar.setRange(0, 0 if waking else max(1, tried + held.queued))
        self.bar.setValue(tried)
        left = crawl.progress.seconds_left if crawl.progress else None
        waiting = self.tr("{count} waiting").format(count=wording.number(held.queued))
        self.pages.setText(
            wording.dotted(
                self.tr("{count} fetched").format(count=wording.number(held.done)),
                waiting if held.queued else "",
                wording.time_left(left) if left and crawl.state is State.RUNNING else "",
            )
        )

    def _activity(self, crawl: Crawl) -> str:
        if crawl.state is State.PAUSED:
            return self.tr("Everything so far is saved. You can close ForumSpider and go on later.")
        if crawl.state is State.STOPPING:
            return self.tr("Saving the pages in hand…")
        if crawl.progress is None:
            return self.tr("Getting ready…")
        if crawl.progress.note:
            return crawl.progress.note
        return self.tr("You can read and export while the posts arrive.")
