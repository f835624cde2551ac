"""The engine's sentences in the user's language, for the window and for alerts.

The engine writes English, and a crawl's file keeps it. So one file reads in any language, and
programs that read the exports meet the same reasons on every computer.
"""

from contextlib import suppress
from functools import cache
from xml.etree import ElementTree

from forumspider_gui.about import data_folder, resource
from forumspider_gui.language.phrasebook import Phrasebook

ENGLISH, CHINESE = "en", "zh_CN"
LANGUAGES = (ENGLISH, CHINESE)
_NOTE = "language"  # a file in the data folder


@cache
def phrasebook(language: str) -> Phrasebook:
    """It reads a Qt Linguist file by itself, because a scheduled run loads no Qt."""
    if language not in LANGUAGES or language == ENGLISH:
        return Phrasebook({})
    catalogue = ElementTree.parse(resource("translations", f"engine_{language}.ts"))
    pairs = (
        (m.findtext("source", ""), m.findtext("translation")) for m in catalogue.iter("message")
    )
    return Phrasebook({source: text for source, text in pairs if text and text != source})


def note_language(language: str) -> None:
    """For scheduled runs, which the system starts without the user's locale."""
    if language != noted_language():
        with suppress(OSError):
            data_folder().mkdir(parents=True, exist_ok=True)
            (data_folder() / _NOTE).write_text(language, "ascii")


def noted_language() -> str:
    """The one that the window last spoke."""
    with suppress(OSError, ValueError):
        if (language := (data_folder() / _NOTE).read_text("ascii").strip()) in LANGUAGES:
            return language
    return ENGLISH
