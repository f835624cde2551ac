"""The preview's card beside the form: the sites, and below them the estimate."""

from PySide6.QtCore import Signal
from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QProgressBar, QWidget

from forumspider_gui.crawl.preview.findings import MOST_ADDRESSES, MOST_SITES
from forumspider_gui.store.facts import Sort
from forumspider_gui.ui import wording
from forumspider_gui.ui.kit.empty import OrEmpty
from forumspider_gui.ui.kit.labels import Label
from forumspider_gui.ui.kit.layout import STRETCH, button, column, panel, row, scrolling
from forumspider_gui.ui.preview import phrases
from forumspider_gui.ui.preview.model import Preview
from forumspider_gui.ui.preview.site import Notice, SiteCard

LEAST_WIDTH = 300


class PreviewPane(QWidget):
    sign_in = Signal(str)  # at this address

    def __init__(self) -> None:
        super().__init__()
        self.model = Preview(self)
        self.cards: dict[str, SiteCard] = {}  # by the site's first address
        self.look = button(self.tr("Preview now"), role="link")
        self.stop = button(self.tr("Stop looking"), role="link")
        self.overall = Notice()
        self.estimate, self.caveat = Label("", "strong", wrap=True), Label("", "muted", wrap=True)
        self._busy = QProgressBar(minimum=0, maximum=0, textVisible=False)
        self._busy.setAccessibleName(self.tr("Looking at the site"))
        self._busy.setFixedWidth(64)
        self._sites = column(gap=24)
        inside = column(self.overall, self._sites, STRETCH, gap=12, margins=(18, 12, 18, 12))
        self.body = OrEmpty(scrolling(inside), "search")
        name = Label(self.tr("Preview"), "strong")
        name.setMinimumHeight(self.fontMetrics().height() + 14)
        head = row(name, self._busy, STRETCH, self.look, self.stop, gap=12, margins=(18, 6, 10, 6))
        self._foot = panel(
            column(self.estimate, self.caveat, gap=2, margins=(18, 10, 18, 10)), "foot"
        )
        card = panel(column(panel(head, "head"), (self.body, 1), self._foot, gap=0), "card")
        self.setLayout(column(card))
        self.setMinimumWidth(LEAST_WIDTH)
        self.model.changed.connect(self._refresh)
        self.stop.clicked.connect(self.model.stop)
        self._refresh()

    def hideEvent(self, event: QHideEvent) -> None:
        if not event.spontaneous():  # or the window has only been minimised
            self.model.stop()

    def _refresh(self) -> None:
        model = self.model
        glimpses = model.glimpses
        self._busy.setVisible(model.is_looking)
        self.stop.setVisible(model.is_looking)
        self.look.setVisible(bool(model.request.addresses.strip()) and not model.is_looking)
        self.look.setText(self.tr("Look again") if glimpses else self.tr("Preview now"))
        self._foot.setVisible(bool(glimpses))
        self._keep_cards([glimpse.address for glimpse in glimpses])
        for glimpse in glimpses:
            self.cards[glimpse.address].show_glimpse(glimpse, model.unticked, model.request.delay)
        if glimpses:
            self.body.show_content()
            self.overall.say(self._overall())
            self._show_estimate()
        else:
            advice = self.tr(
                "Paste an address, and this shows what the site holds and how long it would take. "
                "You can press Start without waiting for it."
            )
            self.body.show_empty(self.tr("Nothing to preview yet"), advice)

    def _keep_cards(self, sites: list[str]) -> None:
        for site in self.cards.keys() - set(sites):
            card = self.cards.pop(site)
            self._sites.removeWidget(card)
            card.hide()
            card.deleteLater()
        for place, site in enumerate(sites):
            if site not in self.cards:
                card = self.cards[site] = SiteCard()
                card.ticks.ticked.connect(self._note_ticks)
                card.sign_in.connect(self.sign_in)
                self._sites.insertWidget(place, card)

    def _note_ticks(self) -> None:
        self.model.tick({url for card in self.cards.values() for url in card.ticks.unticked()})

    def _overall(self) -> str:
        model = self.model
        if len({glimpse.sort for glimpse in model.glimpses} - {Sort.AUTO}) > 1:
            return self.tr(
                "These sites are of different kinds, and one crawl collects only one kind. "
                "Start a crawl for each kind."
            )
        if len(model.sites) > MOST_SITES:
            text = self.tr("The preview shows {some} of the {all} sites. The crawl takes them all.")
            return text.format(some=MOST_SITES, all=wording.number(len(model.sites)))
        return ""

    def _show_estimate(self) -> None:
        model, found = self.model, self.model.estimate()
        if found.pages:
            text = phrases.estimate(found)
        elif model.picks() and not found.is_floor:
            text = self.tr("Nothing is ticked")
        elif model.is_looking:
            text = self.tr("Looking…")
        else:
            text = self.tr("The number of pages is not known")
        self.estimate.setText(text)
        self.caveat.setText(self._caveat(found.is_floor, has_figure=bool(found.pages)))
        self.caveat.setVisible(bool(self.caveat.text()))

    def _caveat(self, is_floor: bool, has_figure: bool) -> str:
        model, request = self.model, self.model.request
        sorts = {glimpse.sort for glimpse in model.glimpses}
        if model.is_looking:
            return self.tr("There is no need to wait: Start works at any time.")
        if not all(glimpse.is_complete for glimpse in model.glimpses):
            return self.tr("The preview was stopped before its end.")
        if not has_figure:
            return ""
        if sorts == {Sort.TOPIC}:
            return self.tr("That is the limit under More options. A small site ends sooner.")
        if is_floor:
            return self.tr("Not every part shows its size, so it may be far more.")
        if any(glimpse.addresses > MOST_ADDRESSES for glimpse in model.glimpses):
            return self.tr("A guess that the other addresses are like each site's first few.")
        if Sort.FORUM in sorts and (request.since or request.likely_titles_only):
            return self.tr("Your dates or titles will make it fewer.")
        if Sort.FORUM in sorts and request.files:
            return self.tr("Images and attachments come on top of that.")
        return self.tr("A guess from the site's own figures, at the pace that you have set.")
