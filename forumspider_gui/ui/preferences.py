"""What the window remembers between starts: its size, its dividers, its language and its look."""

from PySide6.QtCore import QSettings

from forumspider_gui.about import data_folder

LANGUAGE, LOOK, GEOMETRY, LAST_CRAWL = "language", "look", "geometry", "last_crawl"


def _settings() -> QSettings:
    return QSettings(str(data_folder() / "window.ini"), QSettings.Format.IniFormat)


def remember(name: str, text: str) -> None:
    """A preference that cannot be written is only forgotten."""
    _settings().setValue(name, text)


def recall(name: str) -> str:
    """Empty if nothing is remembered."""
    text = _settings().value(name)
    return text if isinstance(text, str) else ""
