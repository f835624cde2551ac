"""The Products tab: every product to search through, and the chosen one in full."""

from functools import partial

from PySide6.QtCore import QEvent, QObject
from PySide6.QtWidgets import QLineEdit, QWidget

from forumspider_gui.store.reader import Reader, Summary
from forumspider_gui.store.shop_reader import ProductLine, ShopReader, Showing
from forumspider_gui.ui import wording
from forumspider_gui.ui.crawl import Crawl, State
from forumspider_gui.ui.kit.empty import OrEmpty
from forumspider_gui.ui.kit.fields import Pick
from forumspider_gui.ui.kit.labels import Label
from forumspider_gui.ui.kit.layout import column, panel, panes, row
from forumspider_gui.ui.kit.paged import NARROWEST_SHARE, Column, PagedTable
from forumspider_gui.ui.shop import phrases
from forumspider_gui.ui.shop.product_pane import ProductPane

_SHOP_COLUMN, _CHECKED_COLUMN = 3, 4


class ProductsTab(QWidget):
    def __init__(self, crawl: Crawl) -> None:
        super().__init__()
        self._crawl, self._has_rivals = crawl, False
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
            Column(self.tr("Stock"), self._stock, 15),
            Column(self.tr("Shop"), lambda product: product.shop, 15),
            Column(self.tr("Page checked"), phrases.checked, 17),
        ]
        self.table = PagedTable(self.tr("Products"), columns, key=lambda product: product.id)
        self._widths = [each.width or NARROWEST_SHARE for each in columns]
        self.table.installEventFilter(self)
        self.pane = ProductPane(crawl)
        self.place = OrEmpty(panes((self.table, 640), (self.pane, 360)), "basket")
        head = row((self.search, 1), self.showing, self.count, gap=10, margins=(10, 7, 14, 7))
        self.setLayout(column(panel(head, "head"), (self.place, 1), gap=0))
        self.search.textChanged.connect(self._start_over)
        self.showing.currentIndexChanged.connect(self._start_over)
        self.table.chosen.connect(self._show_chosen)

    def refresh(self, reader: Reader, summary: Summary) -> None:
        shop, choice = ShopReader(reader), (self.search.text(), self.showing.value())
        count, self._has_rivals = shop.product_count(*choice), len(shop.shops()) > 1
        self.count.setText(wording.products(count))
        self._fit_columns()
        self.table.refresh(partial(shop.products, *choice), count)
        if not count:
            self.place.show_empty(*self._why_empty(shop))
            return
        self.place.show_content()
        if self.table.selected() is None:
            self.table.selectRow(0)
        self._show_chosen()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self._fit_columns()
        return False

    def _fit_columns(self) -> None:
        """In a narrow window the date of the check, and then the shop, are left to the pane."""
        table = self.table
        width = table.contentsRect().width() - table.verticalScrollBar().sizeHint().width()
        room = width / table.fontMetrics().averageCharWidth() - sum(self._widths[:_SHOP_COLUMN])
        for number, is_wanted in ((_SHOP_COLUMN, self._has_rivals), (_CHECKED_COLUMN, True)):
            room -= self._widths[number] * is_wanted
            table.setColumnHidden(number, not is_wanted or room < 0)

    def _stock(self, product: ProductLine) -> str:
        """A failed check stays in sight when its own column does not."""
        is_failed = product.check_failure and self.table.isColumnHidden(_CHECKED_COLUMN)
        return phrases.checked(product) if is_failed else phrases.stock(product)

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
