"""The words that exports write themselves, in each language."""

import locale
import os
import tomllib
from functools import cache

from forumspider_gui.about import resource
from forumspider_gui.language import CHINESE, ENGLISH, phrasebook


class Words:
    def __init__(self, language: str | None) -> None:
        """Any locale's name will do, and None is the system's."""
        name = _system_locale() if language is None else language
        self.language = CHINESE if name.lower().startswith(("zh", "chinese")) else ENGLISH
        self._table = word_tables()[self.language]

    def __call__(self, key: str, /, **values: object) -> str:
        """A key with "_one" after it serves for a `count` of 1, in a language that has it."""
        template = self._table.get(f"{key}_one") if values.get("count") == 1 else None
        shown = {name: f"{v:,}" if isinstance(v, int) else v for name, v in values.items()}
        return (template or self._table[key]).format(**shown)

    def named(self, english: str) -> str:
        """A name or a choice that comes from elsewhere in the program, such as a filter's."""
        return self._table.get(english, english)

    def told(self, sentence: str) -> str:
        """One of the engine's."""
        return phrasebook(self.language).told(sentence)


@cache
def word_tables() -> dict[str, dict[str, str]]:
    return tomllib.loads(resource("export", "words.toml").read_text("utf-8"))


def _system_locale() -> str:
    for name in ("LC_ALL", "LC_MESSAGES", "LANG"):
        if value := os.environ.get(name):
            return value
    try:
        return locale.getlocale()[0] or ""
    except ValueError:  # a name that Python does not know
        return ""
