"""Recognise links that do something, which a good guest never follows."""

import re
from urllib.parse import unquote

from forumspider_gui.urls.normal import parameters, split

_LOG_OUT = r"(do[-_]?)?(log|sign)[-_]?(out|off)"
# These are hardly ever anything but a command. The others are also words that a title may be.
_SURE_VERB = re.compile(
    rf"{_LOG_OUT}|delete|unsubscribe|mark[-_]?(all|as)?[-_]?(un)?read"
    r"|add[-_]?to[-_]?(cart|basket|wishlist)"
)
_VERB = re.compile(
    rf"{_SURE_VERB.pattern}|delete(?!d)\w*|remove|destroy|subscribe|(un)?watch|(un)?follow"
    r"|(up|down)?vote|rate(thread)?|(un)?like|thanks?|report|checkout|buy|(un)?lock|ban|bookmark"
    r"|favou?rite|new[-_]?(reply|thread|topic|post)|posting|editpost|reply"
)
_SELECTOR = re.compile(r"action|act|ac|a|mode|mod|do|op|cmd|sa|task|controller|route|r")
_THREAD_FOLDER = re.compile(r"t|d|topics?|threads?|discussions?|questions?|tags?")
_BOARD_FOLDER = re.compile(r"b|c|f|boards?|forums?|categor(y|ies)")
_VIEW = re.compile(r"(p|pg|page|start|offset|sort|order|lang)=")
_TOKEN = re.compile(r"(?<=[=/])(?=[\w%-]*\d)(?=[\w%-]*[A-Za-z])[\w%-]{8,}")


def acts(url: str) -> bool:
    """Only a whole segment, name or command counts: a thread may be titled "how to log out"."""
    _, path, query = split(url.lower())
    parts = [part for part in parameters(query) if not (_VIEW.match(part) and "/" not in part)]
    for part in parts:
        name, equals, value = unquote(part).partition("=")
        if not equals and "/" in name:
            path += "/" + name  # a path written as a query: index.php?logout/
        elif _is_command(name, value):
            return True
    return _path_acts(path, has_query=any("=" in part for part in parts))


def without_tokens(url: str) -> str:
    """A link that acts carries the visitor's secret, under a name that no list could foresee."""
    front, mark, query = url.partition("?")
    return front + mark + _TOKEN.sub("", query) if query and acts(url) else url


def _is_command(name: str, value: str) -> bool:
    if _SELECTOR.fullmatch(name) or value.startswith("/"):
        return _VERB.fullmatch(value) is not None or _path_acts("/x/" + value, has_query=False)
    return name == "mark" or (name != "reply" and _VERB.fullmatch(name) is not None)


def _path_acts(path: str, has_query: bool) -> bool:
    segments = [re.sub(r"\.[a-z]\w{1,4}$", "", unquote(part)) for part in path.split("/") if part]
    *folders, last = segments or [""]
    folder = folders[-1] if folders else ""
    if re.fullmatch(_LOG_OUT, folder) and _TOKEN.fullmatch("/" + last, 1):
        return True
    if not _VERB.fullmatch(last):
        return False
    if "." in path.rpartition("/")[2] and not path.endswith((".html", ".htm")):
        return True  # a script's name
    # In /t/logout and /t/12/report the word stands where a title does.
    holder = folders[-2] if len(folders) > 1 and folder.isdecimal() else folder
    if _THREAD_FOLDER.fullmatch(holder):
        return has_query
    if _BOARD_FOLDER.fullmatch(holder):
        return has_query or (holder == folder and _SURE_VERB.fullmatch(last) is not None)
    has_object = re.search(r"\d", folder) is not None
    return has_query or has_object or not folders or _SURE_VERB.fullmatch(last) is not None
