"""Match a user's keywords against text, in Chinese and in English."""

import logging
import re
import tempfile
import unicodedata
import warnings
from collections.abc import Iterable
from functools import cache
from typing import Any

from forumspider_gui.errors import ForumSpiderError

SHORTEST_PHRASE = 4  # Chinese characters: anything shorter is one word, and is looked for whole

_HAN = "\u3400-\u9fff"
_UNSPACED = f"\u3040-\u30ff{_HAN}\uac00-\ud7af"
_SEPARATOR = re.compile("[,;，；、\n]")


def split_keywords(text: str) -> tuple[str, ...]:
    """Commas separate keywords. Without any, spaces do, except inside quotation marks."""
    if _SEPARATOR.search(text):
        pieces = _SEPARATOR.split(text)
    else:
        pieces = re.findall('["“][^"“”]+["”]|\\S+', text)
    keywords = [" ".join(piece.strip().strip('"“”').split()) for piece in pieces]
    if text.strip() and not any(re.search(r"\w", keyword) for keyword in keywords):
        raise ForumSpiderError(f"The keywords {text.strip()!r} hold no word: type some, or none.")
    return tuple(dict.fromkeys(keyword for keyword in keywords if re.search(r"\w", keyword)))


class Keywords:
    """A text matches if it has any one keyword. With no keywords, every text does."""

    def __init__(self, keywords: Iterable[str]) -> None:
        self._keywords = [_parts(_folded(keyword)) for keyword in keywords]

    def match(self, texts: Iterable[str]) -> bool:
        return not self._keywords or any(
            all(part.search(text) for part in parts)
            for text in map(_folded, texts)
            for parts in self._keywords
        )


def _folded(text: str) -> str:
    return unicodedata.normalize("NFKC", text).casefold()


def _parts(keyword: str) -> list[re.Pattern[str]]:
    """镜头推荐 is two words, and should find 推荐一个镜头 as a search engine would."""
    if len(re.findall(f"[{_HAN}]", keyword)) >= SHORTEST_PHRASE:
        words = [word for word in _segmenter().lcut(keyword) if re.search(r"\w", word)]
        if all(len(word) > 1 for word in words):
            return [_whole_word(word) for word in words]
    return [_whole_word(keyword)]


def _whole_word(word: str) -> re.Pattern[str]:
    """ "cat" finds "cats" but not "category". Chinese has no edges between words to respect."""
    letter = f"[^\\W_{_UNSPACED}]"
    start = f"(?<!{letter})" if re.match(letter, word[0]) else ""
    end = f"(?:e?s)?(?!{letter})" if re.match(letter, word[-1]) else ""
    return re.compile(start + r"\s+".join(map(re.escape, word.split())) + end)


@cache
def _segmenter() -> Any:
    """jieba takes seconds and 90 MB to load, so it waits for the first Chinese phrase."""
    with warnings.catch_warnings(action="ignore"):  # its source has old-style escapes
        import jieba

    jieba.setLogLevel(logging.ERROR)
    segmenter = jieba.Tokenizer()
    # Left to itself it trusts a cache file in the shared temporary folder.
    with tempfile.TemporaryDirectory() as folder:
        segmenter.tmp_dir = folder
        segmenter.initialize()
    return segmenter
