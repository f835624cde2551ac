"""The Products tab: every product to search through, and the chosen one in full."""

from functools import partial

from PySide6.QtWidgets import QLineEdit, QWidget

from forumspider_gui.store.reader import Reader, Summary
from forumspider_gui.store.shop_reader import ShopReader, Showing
from forumspider_gui.ui import wording
from forumspider_gui.ui.crawl import Crawl, State
from forumspider_gui.ui.kit.empty import OrEmpty
from forumspider_gui.ui.kit.fields import Pick
from forumspider_gui.ui.kit.labels import Label
from forumspider_gui.ui.kit.layout import column, panel, panes, row
from forumspider_gui.ui.kit.paged import Column, PagedTable
from forumspider_gui.ui.shop import phrases
from forumspider_gui.ui.shop.product_pane import ProductPane

_SHOP_COLUMN = 3


class ProductsTab(QWidget):
    def __init__(self, crawl: Crawl) -> None:
        super().__init__()
        self._crawl = crawl
        self.search = QLineEdit(clearButtonEnabled=True)
        self.search.setPlaceholderText(self.tr("Search by name, code or shop"))
        self.search.setAccessibleName(self.tr("Search products"))
        showings = {
            Showing.ON_SALE: self.tr("In the shops"),
            Showing.SOLD_OUT: self.tr("Sold out"),
            Showing.REMOVED: self.tr("Removed"),
            Showing.UNCHECKED: self.tr("Could not check"),
            Showing.ALL: self.tr("All ever seen"),
        }
        self.showing = Pick(self.tr("Show"), showings)
        self.count = Label("", "muted")
        columns = [
            Column(self.tr("Product"), lambda product: product.name),
            Column(self.tr("Price"), phrases.price, 16),
            Column(self.tr("Stock"), phrases.stock, 12),
            Column(self.tr("Shop"), lambda product: product.shop, 15),
            Column(self.tr("Page checked"), phrases.checked, 17),
        ]
        self.table = PagedTable(self.tr("Products"), columns, key=lambda product: product.id)
        self.pane = ProductPane(crawl)
        self.place = OrEmpty(panes((self.table, 640), (self.pane, 360)), "basket")
        head = row((self.search, 1), self.showing, self.count, gap=10, margins=(10, 7, 14, 7))
        self.setLayout(column(panel(head, "head"), (self.place, 1), gap=0))
        self.search.textChanged.connect(self._start_over)
        self.showing.currentIndexChanged.connect(self._start_over)
        self.table.chosen.connect(self._show_chosen)

    def refresh(self, reader: Reader, summary: Summary) -> None:
        shop, choice = ShopReader(reader), (self.search.text(), self.showing.value())
        count, has_rivals = shop.product_count(*choice), len(shop.shops()) > 1
        self.count.setText(wording.products(count))
        self.table.setColumnHidden(_SHOP_COLUMN, not has_rivals)
        self.table.refresh(partial(shop.products, *choice), count)
        if not count:
            self.place.show_empty(*self._why_empty(shop))
            return
        self.place.show_content()
        if self.table.selected() is None:
            self.table.selectRow(0)
        self._show_chosen()

    def _show_chosen(self) -> None:
        if (product := self.table.selected()) and self._crawl.reader:
            with self._crawl.reading():
                shop = ShopReader(self._crawl.reader)
                if history := shop.history(product.id):  # the engine may just have merged it
                    self.pane.show_product(product, history, len(shop.shops()))

    def _start_over(self) -> None:
        self.table.start_over()
        if self._crawl.reader and self._crawl.summary:
            with self._crawl.reading():
                self.refresh(self._crawl.reader, self._crawl.summary)

    def _why_empty(self, shop: ShopReader) -> tuple[str, str]:
        if shop.product_count("", Showing.ALL):
            advice = self.tr("Change the search, or the choice beside it.")
            return self.tr("No such product"), advice
        if self._crawl.state is State.RUNNING:
            return self.tr("No products yet"), self.tr("They appear here as they are read.")
        advice = self.tr("More, then Address classes, shows what each address was taken for.")
        return self.tr("No products"), advice
