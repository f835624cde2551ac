"""Tell whether a member's name, where it stands in a text, means that member."""

import re

from forumspider_gui.export.vocabulary import is_a_word, is_filler, is_inside_a_word
from forumspider_gui.topic.words import is_unspaced

AROUND = 24  # characters on each side that may hold a cue

# What forums write themselves, and what people write only before or after a name.
_SURE_BEFORE = re.compile(
    r"([@＠]|(posted|edited|written|sent) by:? |quote from:? |reply(ing)? to |quote=\"?"
    r"|(回[复覆復]|引用)\s*(\d+\s*[#楼樓]\s*|[:：]\s*|\s)|(原帖|最[后後])由\s*)$",
    re.IGNORECASE,
)
_SURE_AFTER = re.compile(r" (wrote|said|says|writes):|\s*[发發]表[于於]|\s*[写寫]道|\s*的帖子")
_REPLY_BEFORE, _COLON = re.compile(r"回[复覆復]$"), re.compile(r"\s*[:：]")
# These tell only of somebody who writes in the same thread.
_CALLED_BEFORE = re.compile(
    r"\b(hi|hello|hey|dear|thanks|thank you|cheers|regards|sorry|welcome)[,!]?\s+$"
    r"|(谢谢|感谢|多谢|謝謝|感謝|请教|同意|回复|欢迎|楼上的?|楼主|版主)\s*$",
    re.IGNORECASE,
)
_CALLED_AFTER = re.compile(r"\s*(说|說|同学|老师|学长|学姐|师兄|师姐|大佬|大神|版主|兄|你好|您好)")
_SAYS_AFTER = re.compile(r"(['’]s\b| (said|says|wrote|mentioned|suggested|is right)\b)")
_LINE_START = re.compile(r"(^|\n)[-–—~ ]*$")
_SENTENCE_START = re.compile(r"(^|[\n.!?:\"“])\s*$")
_SET_OFF = re.compile(r"\s*([,:，：]|$|\n)")
_WORD_GOES_ON = re.compile(r"[^\W\d]")


def means_person(text: str, start: int, end: int, name: str, *, is_present: bool) -> bool:
    """`is_present` says that the member writes in this thread."""
    before, after = text[max(start - AROUND, 0) : start], text[end : end + AROUND]
    is_cued = _SURE_BEFORE.search(before) or (_REPLY_BEFORE.search(before) and _COLON.match(after))
    if is_cued and before[-1] in "@＠":
        return len(name) > 1 or not _WORD_GOES_ON.match(after)
    if is_unspaced(name) and len(name) <= 2:
        return _in_chinese(before, name, after, bool(is_cued), is_present)
    is_exact = text[start:end] == name
    if is_exact and (is_cued or _SURE_AFTER.match(after)):
        return True
    if not is_a_word(name):
        return True
    if is_unspaced(name):
        return is_present and _is_called(before, after)
    if " " in name and is_exact and not name.islower():
        return True  # "The Doctor" is more often meant than "the doctor"
    return is_present and _in_spaced_words(before, text[start:end], after)


def _in_spaced_words(before: str, written: str, after: str) -> bool:
    if written.isdecimal():
        return False
    is_set_off = bool(_SET_OFF.match(after))
    if _CALLED_BEFORE.search(before) and (is_set_off or after[0] in ".!"):
        return True
    if len(written) == 1 or (written.islower() and is_filler(written)):
        return False
    if not written[0].isupper():
        return bool(_SAYS_AFTER.match(after))
    if re.search(r"\d(st|nd|rd|th)? $", before) or re.match(r" \d", after):
        return False  # the third of May
    is_addressed = _LINE_START.search(before) and is_set_off
    is_grammar = is_filler(written) and _SENTENCE_START.search(before)
    return bool(is_addressed or _SAYS_AFTER.match(after) or not is_grammar)


def _in_chinese(before: str, name: str, after: str, is_cued: bool, is_present: bool) -> bool:
    """With no spaces to go by, two characters may be the halves of two other words."""
    if is_cued or _SURE_AFTER.match(after):
        apart = after[:1] if is_cued else before[-1:]
        if not _WORD_GOES_ON.match(apart) or not is_a_word(name):
            return True
    if is_a_word(name) and not (is_present and _is_called(before, after)):
        return False
    cuts = len(before), len(before) + len(name)
    edges = [not is_inside_a_word(before + name + after, cut) for cut in cuts]
    return any(edges) if is_present and not is_a_word(name) else all(edges)


def _is_called(before: str, after: str) -> bool:
    return bool(_CALLED_BEFORE.search(before) or _CALLED_AFTER.match(after))
