"""Save a picture of the marked page, or of the inspector as it is."""

from collections.abc import Collection
from pathlib import Path
from typing import TYPE_CHECKING, cast

from PySide6.QtCore import QIODevice, QObject, QRect, QSaveFile, Signal
from PySide6.QtGui import QColor, QFont, QImage, QImageWriter, QPainter

from forumspider_gui.browser.stamping import Files
from forumspider_gui.page.marks import Mark
from forumspider_gui.ui.inspector.marks import looks
from forumspider_gui.ui.inspector.panel import Panel
from forumspider_gui.ui.inspector.tree import draw_badge

if TYPE_CHECKING:
    from forumspider_gui.browser.backstage import Backstage

KEY_HEIGHT = 40  # pixels


class Photographer(QObject):
    saved = Signal(str)  # each gives a sentence
    failed = Signal(str)

    def __init__(self, panel: Panel) -> None:
        super().__init__(panel)
        self._panel = panel
        self._backstage: Backstage | None = None

    def save_screen(self, path: Path) -> None:
        self._write(self._panel.grab().toImage(), path, is_cut=False)

    def save_page(self, files: Files, path: Path) -> None:
        pane, off = self._panel.page, self._panel.legend.off

        def done(result: object) -> None:
            self.cancel()
            if result is None:
                self.failed.emit(self.tr("The browser could not draw the page. Try the block map."))
                return
            picture, is_cut = cast(tuple[QImage, bool], result)
            self._write(_under_key(picture, off, self._panel.font()), path, is_cut)

        if pane.plain.isChecked():
            done(pane.map.picture())
            return
        from forumspider_gui.browser.backstage import Backstage

        self.cancel()
        self._backstage = Backstage(self)
        self._backstage.photograph(files, pane.marks_script(), done)

    def cancel(self) -> None:
        backstage, self._backstage = self._backstage, None
        if backstage:
            backstage.close()

    def _write(self, picture: QImage, path: Path, is_cut: bool) -> None:
        file = QSaveFile(str(path))
        is_open = file.open(QIODevice.OpenModeFlag.WriteOnly)
        if not (is_open and QImageWriter(file, b"png").write(picture) and file.commit()):
            text = self.tr("{name} could not be saved ({cause}): choose another name or folder.")
            self.failed.emit(text.format(name=path.name, cause=file.errorString()))
        elif is_cut:
            self.saved.emit(self.tr("Saved as {}, without the end of this long page.").format(path))
        else:
            self.saved.emit(self.tr("Saved as {}").format(path))


def _under_key(picture: QImage, off: Collection[Mark], font: QFont) -> QImage:
    """With the legend above it, so that it can be understood in a report."""
    density = picture.devicePixelRatio()
    height = picture.height() + round(KEY_HEIGHT * density)
    whole = QImage(picture.width(), height, QImage.Format.Format_RGB32)
    whole.setDevicePixelRatio(density)
    whole.fill(QColor("white"))
    with QPainter(whole) as painter:
        place = QRect(12, 6, picture.width(), KEY_HEIGHT - 12)
        for mark, look in looks().items():
            if mark not in off:
                place.setLeft(place.left() + draw_badge(painter, place, font, look) + 4)
        painter.drawImage(0, KEY_HEIGHT, picture)
    return whole
