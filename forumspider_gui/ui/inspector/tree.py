"""The DOM tree, with its marks painted on, opened at the parts that matter."""

from collections.abc import Collection, Iterable

from PySide6.QtCore import QModelIndex, QRect, QSize, Qt, Signal
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPainter
from PySide6.QtWidgets import QStyle, QStyledItemDelegate, QStyleOptionViewItem, QTreeView

from forumspider_gui.page.marks import Mark
from forumspider_gui.ui.inspector.atlas import Atlas
from forumspider_gui.ui.inspector.marks import Look, looks
from forumspider_gui.ui.inspector.model import ElementModel
from forumspider_gui.ui.inspector.phrases import Phrases
from forumspider_gui.ui.kit.cards import draw_line
from forumspider_gui.ui.kit.paged import Index
from forumspider_gui.ui.kit.theme import colours, scaled

INDENT = 12
ROW_ROOM = 200  # pixels that even the deepest row has for its text
TINT = 40  # of 255: enough to see, and little enough to read on
OPENED_OF_A_KIND = 20


class ElementTree(QTreeView):
    chosen = Signal(int)  # an element, when the user moves to it

    def __init__(self, phrases: Phrases) -> None:
        super().__init__()
        self.rows = ElementModel(self)
        self.atlas = Atlas()
        self.off: Collection[Mark] = ()
        self._hidden: set[int] = set()
        self._is_led = False
        self.setModel(self.rows)
        self.setItemDelegate(_RowPainter(self, phrases))
        self.setAccessibleName(self.tr("The page's structure"))
        self.setHeaderHidden(True)
        self.setUniformRowHeights(True)
        self.setIndentation(INDENT)
        self.setHorizontalScrollMode(self.ScrollMode.ScrollPerPixel)
        self.selectionModel().currentChanged.connect(self._announce)

    def show_atlas(self, atlas: Atlas, off: Collection[Mark], is_clean: bool) -> None:
        """With the same elements as before, what is open stays open."""
        is_new = atlas.elements is not self.atlas.elements
        self.atlas, self.off, self._is_led = atlas, off, True
        if is_new:
            self._hidden = set()
            self.rows.load(atlas.elements)
            self.setColumnWidth(
                0, max(each.depth for each in atlas.elements) * INDENT + 2 * ROW_ROOM
            )
            self._open_at(self._interesting())
        noise = atlas.by_mark[Mark.NOISE] if is_clean else ()
        self._hide({number for area in noise for number in area.elements})
        self._is_led = False
        self.viewport().update()

    def go_to(self, number: int) -> None:
        self._is_led = True
        self._open_at([number])
        index = self.rows.index_of(number)
        is_in_sight = self.viewport().rect().contains(0, self.visualRect(index).center().y())
        self.setCurrentIndex(index)
        if not is_in_sight:
            self.scrollTo(index, self.ScrollHint.PositionAtCenter)
        right = (self.rows.elements[number].depth + 1) * INDENT + ROW_ROOM
        self.horizontalScrollBar().setValue(right - self.viewport().width())
        self._is_led = False

    def scrollContentsBy(self, dx: int, dy: int) -> None:
        super().scrollContentsBy(dx, dy)
        if dx:
            self.viewport().update()  # a row's text ends at the edge of the view

    def _interesting(self) -> list[int]:
        """The first marks of each kind, and one record's fields as an example of the rest."""
        marked = self.atlas.by_mark
        kinds = (mark for mark in Mark if mark is not Mark.FIELD)
        numbers = [area.anchors[0] for mark in kinds for area in marked[mark][:OPENED_OF_A_KIND]]
        for record in marked[Mark.RECORD][:1]:
            numbers += [value.element for value in record.values if value.element is not None]
        return [*self.atlas.elements[0].children[:1], *numbers]

    def _open_at(self, numbers: Iterable[int]) -> None:
        elements, above = self.rows.elements, set[int]()
        for number in numbers:
            parent = elements[number].parent
            while parent is not None and parent not in above:
                above.add(parent)
                parent = elements[parent].parent
        closed = [each for each in map(self.rows.index_of, above) if not self.isExpanded(each)]
        if len(closed) > OPENED_OF_A_KIND:
            # With a layout pending, Qt only notes each index, instead of laying out after each.
            self.scheduleDelayedItemsLayout()
        for index in sorted(closed, key=QModelIndex.internalId, reverse=True):
            self.expand(index)

    def _hide(self, numbers: set[int]) -> None:
        for number in numbers ^ self._hidden:
            index = self.rows.index_of(number)
            self.setRowHidden(index.row(), index.parent(), number in numbers)
        self._hidden = numbers

    def _announce(self, index: QModelIndex) -> None:
        if index.isValid() and not self._is_led:
            self.chosen.emit(index.internalId())


class _RowPainter(QStyledItemDelegate):
    def __init__(self, tree: ElementTree, phrases: Phrases) -> None:
        super().__init__(tree)
        self._tree, self._phrases = tree, phrases
        self._looks = looks()

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(ROW_ROOM, option.fontMetrics.height() + 8)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        tree, number, scheme = self._tree, index.internalId(), colours()
        element = tree.rows.elements[number]
        marks = {a.mark: a for a in tree.atlas.on(number) if a.mark not in tree.off}
        around = (area.mark for area in tree.atlas.around(number) if area.mark not in tree.off)
        painter.save()
        if option.state & QStyle.StateFlag.State_Selected:
            painter.fillRect(option.rect, QColor(scheme.chosen))
            painter.setPen(QColor(scheme.text))
            painter.drawRect(option.rect.adjusted(0, 0, -1, -1))  # a tint may look like `chosen`
        elif mark := next(around, None):
            tint = QColor(self._looks[mark].colour)
            tint.setAlpha(TINT if marks else TINT // 3)
            painter.fillRect(option.rect, tint)
        place = option.rect.adjusted(4, 0, 0, 0)
        place.setRight(max(tree.viewport().width() - 6, place.left() + ROW_ROOM // 2))
        for area in marks.values():
            look, name = self._looks[area.mark], self._phrases.name(area)
            place.setLeft(place.left() + draw_badge(painter, place, option.font, look, name))
        # An open row's text is in the rows under it, and would be repeated at every level.
        text = "" if option.state & QStyle.StateFlag.State_Open else element.text
        label_room = place.adjusted(0, 0, -place.width() // 2 if text else 0, 0)
        ink = scheme.muted if element.unseen else scheme.text
        taken = draw_line(painter, label_room, element.label, option.font, ink)
        place.setLeft(place.left() + taken + 10)
        draw_line(painter, place, text, option.font, scheme.muted)
        painter.restore()


def draw_badge(painter: QPainter, place: QRect, font: QFont, look: Look, name: str = "") -> int:
    """Draw a mark's name at the left of a row, and return the width that it took."""
    name, font = name or look.name, scaled(font, 0.82, bold=True)
    width = QFontMetrics(font).horizontalAdvance(name) + 12
    badge = QRect(place.left(), place.top() + 3, width, place.height() - 6)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(look.colour))
    painter.drawRoundedRect(badge, 4, 4)
    painter.setFont(font)
    painter.setPen(QColor(look.ink))
    painter.drawText(badge, Qt.AlignmentFlag.AlignCenter, name)
    return width + 6
