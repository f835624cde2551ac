"""The window's colours, in light and dark, and its icons."""

from dataclasses import asdict, dataclass
from functools import cache
from string import Template

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFont, QIcon, QPainter, QPalette, QPixmap, QTextCharFormat
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QApplication

from forumspider_gui.about import resource
from forumspider_gui.ui.kit.sheet import SHEET


@dataclass(frozen=True)
class Colours:
    ground: str
    side: str
    card: str
    line: str
    edge: str  # of things that can be pressed or typed in
    text: str
    muted: str
    accent: str  # behind white text
    link: str  # the accent, as text
    chosen: str
    marked: str  # behind a keyword in a snippet
    warning: str
    bad: str
    bad_ground: str


LIGHT = Colours(
    ground="#f6f7f9",
    side="#eceff2",
    card="#ffffff",
    line="#dfe3e8",
    edge="#bcc4ce",
    text="#1b2430",
    muted="#5a6573",
    accent="#0f766e",
    link="#0f766e",
    chosen="#d5ece9",
    marked="#fdeaa8",
    warning="#9a5b00",
    bad="#b42318",
    bad_ground="#fdeeec",
)
DARK = Colours(
    ground="#191d22",
    side="#13161a",
    card="#21262d",
    line="#323942",
    edge="#4d5763",
    text="#e6eaee",
    muted="#9ca7b4",
    accent="#128076",
    link="#58cfc1",
    chosen="#1c4341",
    marked="#5c4a14",
    warning="#f0b350",
    bad="#ff9c92",
    bad_ground="#42231f",
)
# Legible on both palettes, so that icons need no redrawing when the system changes its scheme.
ICON_GREY = "#788492"
ICON_AMBER = "#c27c0e"
ICON_SIDES = (16, 24, 32, 48, 96)  # a button's and an empty screen's, at the usual densities
_LOOKS = {"light": Qt.ColorScheme.Light, "dark": Qt.ColorScheme.Dark}


def colours() -> Colours:
    """The colours in force, for widgets that paint themselves."""
    return DARK if QApplication.palette().window().color().lightness() < 128 else LIGHT


def follow_system(app: QApplication) -> None:
    app.setStyle("Fusion")
    font = app.font()
    font.setPointSizeF(max(font.pointSizeF(), 10))
    app.setFont(font)
    wear("")
    app.styleHints().colorSchemeChanged.connect(lambda _: _match(app))


def wear(look: str) -> None:
    """`light`, `dark`, or anything else to follow the system."""
    app = QApplication.instance()
    assert isinstance(app, QApplication)
    if look != app.property("look"):
        app.setProperty("look", look)
        # This is for the title bar and the native dialogs; not every platform heeds it.
        app.styleHints().setColorScheme(_LOOKS.get(look, Qt.ColorScheme.Unknown))
        _match(app)


def _match(app: QApplication) -> None:
    scheme = _LOOKS.get(app.property("look"), app.styleHints().colorScheme())
    dress(app, DARK if scheme == Qt.ColorScheme.Dark else LIGHT)


def dress(app: QApplication, scheme: Colours) -> None:
    role = QPalette.ColorRole
    palette = QPalette(QColor(scheme.card), QColor(scheme.ground))
    for colour, roles in (
        (scheme.text, (role.WindowText, role.Text, role.ButtonText, role.HighlightedText)),
        (scheme.card, (role.Base, role.Button)),
        (scheme.muted, (role.PlaceholderText,)),
        (scheme.chosen, (role.Highlight,)),
        (scheme.link, (role.Link, role.Accent)),
    ):
        for each in roles:
            palette.setColor(each, QColor(colour))
    for each in (role.WindowText, role.Text, role.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, each, QColor(ICON_GREY))
    app.setPalette(palette)
    size = app.font().pointSizeF()
    app.setStyleSheet(
        Template(SHEET).substitute(
            asdict(scheme),
            grey=ICON_GREY,
            tick=resource("icons", "tick.svg").as_posix(),
            down=resource("icons", "arrow-down.svg").as_posix(),
            up=resource("icons", "arrow-up.svg").as_posix(),
            large=f"{size * 1.2:.1f}pt",
            larger=f"{size * 1.55:.1f}pt",
            largest=f"{size * 2:.1f}pt",
        )
    )


def scaled(font: QFont, factor: float = 1, *, bold: bool = False) -> QFont:
    result = QFont(font)
    result.setPointSizeF(font.pointSizeF() * factor)
    result.setBold(bold)
    return result


def ink_of(font: QFont, colour: str, size: float = 1, *, bold: bool = False) -> QTextCharFormat:
    ink = QTextCharFormat()
    ink.setFont(scaled(font, size, bold=bold))
    ink.setForeground(QColor(colour))
    return ink


@cache
def icon(name: str, colour: str = ICON_GREY, aspect: float = 1) -> QIcon:
    """Our own drawings, because qtawesome installs its fonts into a Windows user's account."""
    drawing = resource("icons", "glyphs", f"{name}.svg").read_text("utf-8")
    renderer = QSvgRenderer(drawing.replace("currentColor", colour).encode())
    made = QIcon()
    for side in ICON_SIDES:
        for mode, opacity in ((QIcon.Mode.Normal, 1), (QIcon.Mode.Disabled, 0.4)):
            picture = QPixmap(round(side * aspect), side)
            picture.fill(Qt.GlobalColor.transparent)
            with QPainter(picture) as painter:
                painter.setOpacity(opacity)
                renderer.render(painter, QRectF(0, 0, side, side))
            made.addPixmap(picture, mode)
    return made


def program_icon() -> QIcon:
    return QIcon(str(resource("icons", "forumspider.svg")))
