"""Choose the language of the window, of Qt's own dialogs and of the engine's sentences."""

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from forumspider_gui.about import resource
from forumspider_gui.language import CHINESE, ENGLISH, phrasebook


def system_language() -> str:
    """The first of the user's languages that we speak. Any Chinese gets the simplified script."""
    spoken = {"en": ENGLISH, "zh": CHINESE}
    wished = (tag.replace("_", "-").partition("-")[0] for tag in QLocale.system().uiLanguages())
    return next((spoken[tag] for tag in wished if tag in spoken), ENGLISH)


def speak(language: str) -> None:
    """It holds for widgets that are made from now on."""
    app = QCoreApplication.instance()
    assert app
    for old in app.findChildren(QTranslator):
        app.removeTranslator(old)
        old.setParent(None)
    app.setProperty("language", language)
    # An English window on a German computer keeps the German way with numbers and dates.
    is_native = (QLocale.system().language() == QLocale.Language.Chinese) == (language == CHINESE)
    QLocale.setDefault(QLocale.system() if is_native else QLocale(language))
    if language != ENGLISH:
        qt_folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
        for name, folder in (("qtbase", qt_folder), ("window", str(resource("translations")))):
            translator = QTranslator(app)
            if translator.load(f"{name}_{language}", folder):
                app.installTranslator(translator)


def language() -> str:
    app = QCoreApplication.instance()
    return str(app.property("language") or ENGLISH) if app else ENGLISH


def told(message: str) -> str:
    """A message of the engine's, as the user reads it. Never pass it a site's own text."""
    return phrasebook(language()).told(message)
