"""Posts set as one document. It is built piece by piece, so no text is ever parsed as markup."""

from collections.abc import Sequence
from itertools import zip_longest

from PySide6.QtCore import QEvent, Qt, QUrl, Signal
from PySide6.QtGui import (
    QColor,
    QTextBlockFormat,
    QTextCursor,
    QTextFrameFormat,
    QTextLength,
    QTextOption,
    QTextTable,
    QTextTableCellFormat,
    QTextTableFormat,
)
from PySide6.QtWidgets import QTextBrowser

from forumspider_gui.store.change_reader import Fate
from forumspider_gui.store.reader import PostLine
from forumspider_gui.ui import wording
from forumspider_gui.ui.kit.theme import colours, ink_of

_SOLID = QTextFrameFormat.BorderStyle.BorderStyle_Solid
_SMALL = 0.9

_Entry = tuple[PostLine, Fate | None]


class PostSheet(QTextBrowser):
    inspect = Signal(int, int)  # a page's id, and that of a post or a product on it, or 0

    def __init__(self) -> None:
        super().__init__()
        self._posts: tuple[_Entry, ...] = ()
        self.setAccessibleName(self.tr("Posts"))
        self.setOpenLinks(False)
        self.setUndoRedoEnabled(False)
        self.setWordWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.anchorClicked.connect(self._follow)

    def show_posts(self, posts: Sequence[PostLine], fates: Sequence[Fate] = ()) -> None:
        """Posts that only add to those shown are appended, which leaves a selection alone."""
        shown, self._posts = self._posts, tuple(zip_longest(posts, fates[: len(posts)]))
        if self._posts[: len(shown)] == shown:
            self._append(self._posts[len(shown) :])
        else:
            self._set_again()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.PaletteChange and self.document().characterCount() > 1:
            self._set_again()

    def _set_again(self) -> None:
        place = self.verticalScrollBar().value()
        self.clear()
        self._append(self._posts)
        self.verticalScrollBar().setValue(place)

    def _append(self, posts: Sequence[_Entry]) -> None:
        if not posts:
            return
        cursor = QTextCursor(self.document())
        cursor.beginEditBlock()
        for post, fate in posts:
            cursor.movePosition(QTextCursor.MoveOperation.End)
            self._write(cursor, post, fate or Fate())
        cursor.endEditBlock()

    def _write(self, end: QTextCursor, post: PostLine, fate: Fate) -> None:
        scheme = colours()
        cell = QTextTableCellFormat()
        cell.setPadding(14)
        cell.setTopPadding(10)
        cell.setBottomBorder(1)
        cell.setBottomBorderStyle(_SOLID)
        cell.setBottomBorderBrush(QColor(scheme.line))
        if fate.is_deleted:
            cell.setBackground(QColor(scheme.bad_ground))
        cursor = _box(end, cell).cellAt(0, 0).firstCursorPosition()

        quiet = ink_of(self.font(), scheme.muted, _SMALL)
        cursor.insertText(
            post.author or self.tr("Unnamed"), ink_of(self.font(), scheme.text, bold=True)
        )
        when = wording.moment(post.date) or post.date_text
        cursor.insertText("   " + wording.dotted(when, f"#{post.position}") + " · ", quiet)
        if fate.is_deleted or fate.earlier_text is not None:
            mark = self.tr("Deleted from the site") if fate.is_deleted else self.tr("Edited")
            colour = scheme.bad if fate.is_deleted else scheme.warning
            cursor.insertText(mark, ink_of(self.font(), colour, _SMALL, bold=True))
            cursor.insertText(" · ", quiet)
        link = ink_of(self.font(), scheme.link, _SMALL)
        link.setAnchor(True)
        link.setAnchorHref(f"#{post.page_id}")
        link.setToolTip(self.tr("See how this post's page was read"))
        cursor.insertText(self.tr("Inspect"), link)

        for author, text in post.quotes:
            self._quote(cursor, author, text)
        if post.quotes:  # a table is always followed by a block
            cursor.setBlockFormat(_paragraph())
        else:
            cursor.insertBlock(_paragraph())
        if post.text:
            cursor.insertText(_lines(post.text), ink_of(self.font(), scheme.text))
        else:
            cursor.insertText(self.tr("(This post has no words of its own.)"), quiet)
        if fate.earlier_text is not None:
            cursor.insertBlock(_paragraph())
            earlier = self.tr("Before the edit: {text}").format(text=fate.earlier_text)
            cursor.insertText(_lines(earlier), quiet)
        if post.signature:
            cursor.insertBlock(_paragraph())
            quiet.setFontItalic(True)
            cursor.insertText("— " + _lines(post.signature), quiet)

    def _quote(self, cursor: QTextCursor, author: str, text: str) -> None:
        scheme = colours()
        cell = QTextTableCellFormat()
        cell.setPadding(6)
        cell.setLeftPadding(10)
        cell.setBackground(QColor(scheme.ground))
        cell.setLeftBorder(3)
        cell.setLeftBorderStyle(_SOLID)
        cell.setLeftBorderBrush(QColor(scheme.edge))
        table = _box(cursor, cell, margin=8)
        inside = table.cellAt(0, 0).firstCursorPosition()
        if author:
            source = self.tr("{author} wrote:").format(author=author)
            inside.insertText(
                _lines(source + "\n"), ink_of(self.font(), scheme.muted, _SMALL, bold=True)
            )
        inside.insertText(_lines(text), ink_of(self.font(), scheme.muted))
        cursor.setPosition(table.lastPosition() + 1)

    def _follow(self, anchor: QUrl) -> None:
        self.inspect.emit(int(anchor.fragment()), 0)


def _box(cursor: QTextCursor, cell: QTextTableCellFormat, margin: int = 0) -> QTextTable:
    """A table of one cell, which is the only part of a document that has one-sided borders."""
    form = QTextTableFormat()
    form.setWidth(QTextLength(QTextLength.Type.PercentageLength, 100))
    form.setBorder(0)
    form.setBorderCollapse(True)
    form.setCellSpacing(0)
    form.setTopMargin(margin)
    form.setBottomMargin(margin)
    table = cursor.insertTable(1, 1, form)
    table.cellAt(0, 0).setFormat(cell)
    return table


def _paragraph() -> QTextBlockFormat:
    form = QTextBlockFormat()
    form.setTopMargin(8)
    form.setLineHeight(4, QTextBlockFormat.LineHeightTypes.LineDistanceHeight.value)
    return form


def _lines(text: str) -> str:
    """Break lines within a paragraph, and drop the two characters that Qt uses for frames."""
    return text.translate({0x0A: "\u2028", 0xFDD0: None, 0xFDD1: None})
