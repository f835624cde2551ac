"""The DOM tree, with its marks painted on, opened at the parts that matter."""

from bisect import bisect_right

from PySide6.QtCore import QModelIndex, QRect, QSize, Qt, Signal
from PySide6.QtGui import QColor, QFontMetrics, QPainter
from PySide6.QtWidgets import QStyle, QStyledItemDelegate, QStyleOptionViewItem, QTreeView

from forumspider_gui.page.marks import Mark, Outline
from forumspider_gui.ui.inspector.marks import looks
from forumspider_gui.ui.inspector.model import OutlineModel
from forumspider_gui.ui.kit.cards import draw_line
from forumspider_gui.ui.kit.paged import Index
from forumspider_gui.ui.kit.theme import colours, scaled

INDENT = 14
ROW_ROOM = 360  # pixels that even the deepest row has for its text
TINT = 40  # of 255: enough to see, and little enough to read on
OPENED_OF_A_KIND = 20


class OutlineTree(QTreeView):
    chosen = Signal(object)  # a Node

    def __init__(self) -> None:
        super().__init__()
        self.outline = OutlineModel(self)
        self.setModel(self.outline)
        self.setItemDelegate(_NodePainter(self))
        self.setAccessibleName(self.tr("The page's structure"))
        self.setHeaderHidden(True)
        self.setUniformRowHeights(True)
        self.setIndentation(INDENT)
        self.setHorizontalScrollMode(self.ScrollMode.ScrollPerPixel)
        self.selectionModel().currentChanged.connect(self._announce)

    def show_outline(self, root: Outline) -> None:
        model = self.outline
        model.load(root)
        self.setColumnWidth(0, max(node.depth for node in model.nodes) * INDENT + ROW_ROOM)
        self._open_at(self._interesting())
        marks = (Mark.REGION, Mark.RECORD, Mark.CONTENT, Mark.LINKS, Mark.PAGER, Mark.NOISE)
        self._go_to(next((model.marked[mark][0] for mark in marks if model.marked[mark]), 0))

    def next_marked(self, mark: Mark) -> None:
        if numbers := self.outline.marked[mark]:
            following = bisect_right(numbers, self.currentIndex().internalId())
            self._go_to(numbers[following % len(numbers)])

    def _interesting(self) -> list[int]:
        """The outermost marks, and one record's fields as an example of the rest."""
        nodes, marked = self.outline.nodes, self.outline.marked

        def around(number: int) -> int | None:
            parent = nodes[number].parent
            return None if parent is None else nodes[parent].within

        numbers = [0, *nodes[0].children[:1], *marked[Mark.PAGER][:OPENED_OF_A_KIND]]
        for mark in (Mark.REGION, Mark.CONTENT, Mark.LINKS, Mark.NOISE):
            numbers += [each for each in marked[mark] if around(each) is None][:OPENED_OF_A_KIND]
        numbers += marked[Mark.RECORD][:OPENED_OF_A_KIND]
        if marked[Mark.FIELD]:
            example = around(marked[Mark.FIELD][0])
            numbers += [each for each in marked[Mark.FIELD] if around(each) == example]
        return numbers

    def _open_at(self, numbers: list[int]) -> None:
        above: set[int] = set()
        for number in numbers:
            parent = self.outline.nodes[number].parent
            while parent is not None and parent not in above:
                above.add(parent)
                parent = self.outline.nodes[parent].parent
        # With a layout pending, Qt only notes each index, instead of laying out after each one.
        self.scheduleDelayedItemsLayout()
        for number in above:
            self.expand(self.outline.index_of(number))

    def _go_to(self, number: int) -> None:
        self._open_at([number])
        index = self.outline.index_of(number)
        self.setCurrentIndex(index)
        self.scrollTo(index, self.ScrollHint.PositionAtTop)
        bar = self.verticalScrollBar()
        if self.visualRect(index).top() <= 0:
            bar.setValue(bar.value() - 2)  # a little of what comes before, for bearings
        right = self.outline.nodes[number].depth * INDENT + ROW_ROOM
        self.horizontalScrollBar().setValue(right - self.viewport().width())

    def _announce(self, index: QModelIndex) -> None:
        if index.isValid():
            self.chosen.emit(self.outline.node(index))


class _NodePainter(QStyledItemDelegate):
    def __init__(self, tree: OutlineTree) -> None:
        super().__init__(tree)
        self._model = tree.outline
        self._looks = looks()

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(ROW_ROOM, option.fontMetrics.height() + 8)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        node, scheme = self._model.node(index), colours()
        painter.save()
        if option.state & QStyle.StateFlag.State_Selected:
            painter.fillRect(option.rect, QColor(scheme.chosen))
        elif node.within is not None and (mark := self._model.nodes[node.within].outline.mark):
            tint = QColor(self._looks[mark].colour)
            tint.setAlpha(TINT if node.outline.mark else TINT // 3)
            painter.fillRect(option.rect, tint)
        place = option.rect.adjusted(4, 0, -6, 0)
        for each in node.outline.marks:
            place.setLeft(place.left() + self._draw_badge(painter, option, place, each))
        # An open row's text is in the rows under it, and would be repeated at every level.
        is_open = option.state & QStyle.StateFlag.State_Open
        text = "" if is_open and not node.outline.mark else node.outline.text
        label_room = place.adjusted(0, 0, -place.width() // 2 if text else 0, 0)
        taken = draw_line(painter, label_room, node.outline.label, option.font, scheme.text)
        place.setLeft(place.left() + taken + 12)
        draw_line(painter, place, text, option.font, scheme.muted)
        painter.restore()

    def _draw_badge(
        self, painter: QPainter, option: QStyleOptionViewItem, place: QRect, mark: Mark
    ) -> int:
        look, font = self._looks[mark], scaled(option.font, 0.82, bold=True)
        width = QFontMetrics(font).horizontalAdvance(look.name) + 14
        badge = QRect(place.left(), place.top() + 3, width, place.height() - 6)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(look.colour))
        painter.drawRoundedRect(badge, 4, 4)
        painter.setFont(font)
        painter.setPen(QColor(look.ink))
        painter.drawText(badge, Qt.AlignmentFlag.AlignCenter, look.name)
        return width + 8
