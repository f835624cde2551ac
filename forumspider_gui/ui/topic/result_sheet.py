"""Why a page is a result: its verdict, its words, its snippet and the way to it."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QTextBlockFormat, QTextCursor, QTextOption
from PySide6.QtWidgets import QTextBrowser

from forumspider_gui.store.topic_reader import Result, Step
from forumspider_gui.ui import wording
from forumspider_gui.ui.kit.theme import colours, ink_of
from forumspider_gui.ui.topic.names import score
from forumspider_gui.ui.topic.snippet import highlight


class ResultSheet(QTextBrowser):
    """It is built piece by piece, so no text from a site is ever parsed as markup."""

    def __init__(self) -> None:
        super().__init__()
        self._shown: tuple[Result, tuple[Step, ...], bool] | None = None
        self.setAccessibleName(self.tr("About this page"))
        self.setUndoRedoEnabled(False)
        self.setWordWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.document().setDocumentMargin(18)

    def show_result(self, result: Result, path: Sequence[Step], scored: bool) -> None:
        if (shown := (result, tuple(path), scored)) != self._shown:
            self._shown = shown
            self._write()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.PaletteChange and self.document().characterCount() > 1:
            self._write()

    def _write(self) -> None:
        assert self._shown
        result, path, scored = self._shown
        scheme = colours()
        plain, quiet = ink_of(self.font(), scheme.text), ink_of(self.font(), scheme.muted)
        self.clear()
        cursor = QTextCursor(self.document())
        cursor.setBlockFormat(_paragraph(0))
        if scored:
            ink = ink_of(self.font(), scheme.link if result.relevant else scheme.muted, bold=True)
            cursor.insertText(self._verdict(result), ink)
            cursor.insertText(
                " · " + self.tr("score {score}").format(score=score(result.score)), quiet
            )
            cursor.insertBlock(_paragraph(2))
            cursor.insertText(_tame(self._words(result)), quiet)
            cursor.insertBlock(_paragraph(12))
        for text, is_hit in result.snippet:
            cursor.insertText(_tame(text), highlight() if is_hit else plain)
        cursor.insertBlock(_paragraph(16))
        cursor.insertText(
            self.tr("How it was reached"), ink_of(self.font(), scheme.text, bold=True)
        )
        for number, step in enumerate(path, start=1):
            cursor.insertBlock(_paragraph(2))
            cursor.insertText(f"{number}.  ", quiet)
            cursor.insertText(_tame(step.title or wording.address(step.url)), plain)
            cursor.insertText("  " + _tame(self._means(step, number)), quiet)

    def _verdict(self, result: Result) -> str:
        if result.vote > 0:
            return self.tr("On topic, because you said so")
        if result.vote < 0:
            return self.tr("Off topic, because you said so")
        if result.objection:
            return self.tr("Ruled out")
        return self.tr("On topic") if result.relevant else self.tr("Off topic")

    def _words(self, result: Result) -> str:
        if result.matched:
            words = self.tr("Keywords found: {words}.").format(words=", ".join(result.matched))
        else:
            words = self.tr("It has none of your keywords.")
        return f"{result.objection} {words}".strip()

    def _means(self, step: Step, number: int) -> str:
        if number == 1:
            return self.tr("(your address)")
        if step.anchor and step.anchor.casefold() not in step.title.casefold():
            return self.tr("(by the link “{words}”)").format(words=step.anchor)
        return ""


def _paragraph(above: int) -> QTextBlockFormat:
    form = QTextBlockFormat()
    form.setTopMargin(above)
    form.setLineHeight(4, QTextBlockFormat.LineHeightTypes.LineDistanceHeight.value)
    return form


def _tame(text: str) -> str:
    """On one line, and without the two characters that Qt uses for frames."""
    return text.translate({0x0A: " ", 0xFDD0: None, 0xFDD1: None})
