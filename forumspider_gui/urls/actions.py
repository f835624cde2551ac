"""Recognise links that do something, which a good guest never follows."""

import re
from urllib.parse import unquote

from forumspider_gui.urls.normal import parameters, split

_VERB = re.compile(
    r"(log|sign)[-_]?(out|off)|delete\w*|remove|destroy|(un)?subscribe|(un)?watch|(un)?follow"
    r"|(up|down)?vote|rate(thread)?|(un)?like|thanks?|report|mark[-_]?(all|as)?[-_]?(un)?read"
    r"|add[-_]?to[-_]?(cart|basket|wishlist)|checkout|buy|(un)?lock|ban|bookmark|favou?rite"
    r"|new[-_]?(reply|thread|topic|post)|posting|editpost|reply",
    re.IGNORECASE,
)
_SELECTORS = frozenset({"action", "act", "ac", "a", "mode", "mod", "do", "op", "cmd", "sa", "task"})


def acts(url: str) -> bool:
    """Only a whole segment, name or command counts: a thread may be titled "how to log out"."""
    _, path, query = split(url)
    segments = [re.sub(r"\.\w{2,5}$", "", unquote(part)) for part in path.split("/") if part]
    # In /t/report/12 the word is a title, and in /forum/report/ a board may be so named.
    is_verb = bool(segments) and _VERB.fullmatch(segments[-1]) is not None
    is_script = "." in path.rpartition("/")[2] and not path.endswith((".html", ".htm"))
    has_object = (
        len(segments) > 1 and re.search(r"\d", segments[-2]) and segments[-2:-1] != segments[1:2]
    )
    is_sure = bool(segments) and re.match(r"(?i)(log|sign)|mark|add|unsub|delete$", segments[-1])
    if is_verb and (is_script or is_sure or query or len(segments) == 1 or has_object):
        return True
    for part in parameters(query):
        name, _, value = part.partition("=")
        if _VERB.fullmatch(value if name.lower() in _SELECTORS else name) and name != "reply":
            return True
    return False
