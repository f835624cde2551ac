"""A column of quieter text, such as the counts beside names."""

from PySide6.QtGui import QColor, QPalette
from PySide6.QtWidgets import QStyledItemDelegate, QStyleOptionViewItem

from forumspider_gui.ui.kit.paged import Index
from forumspider_gui.ui.kit.theme import colours


class MutedCell(QStyledItemDelegate):
    """An item's own colour would not follow a change of theme."""

    def initStyleOption(self, option: QStyleOptionViewItem, index: Index) -> None:
        super().initStyleOption(option, index)
        palette = option.palette
        palette.setColor(QPalette.ColorRole.Text, QColor(colours().muted))
        option.palette = palette
