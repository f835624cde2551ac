"""Recognise links that do something, which a good guest never follows."""

import re
from urllib.parse import unquote

from forumspider_gui.urls.normal import parameters, split
from forumspider_gui.urls.private import is_private
from forumspider_gui.urls.remembering import remembered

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
_MARKING = re.compile(
    r"/mark[-_/]((all|forums?|boards?|topics?|threads?)[-_/]?((as[-_])?(un)?read)?)(/\d+)?/?$"
)
_ACTING_WORDS = re.compile(
    r"(log|sign)[ -]?(out|off)( ?[\[(].*[\])])?|mark( \w+){0,3} (un)?read|abmelden"
    r"|(安全)?退出(登[录錄入])?|登出|注销|註銷|(全部)?[标標][记記]?.{0,6}已[读讀]",
    re.IGNORECASE,
)
_WAY_OUT = re.compile(rf"(?<![a-z]){_LOG_OUT}(?![a-z])")
_LOG_IN = r"(wp-|user[-_]?|do[-_]?)?(log|sign)[-_]?(in|on)|sso"
_WAY_IN = re.compile(rf"({_LOG_IN})(\.\w+)?")
_WAY_IN_COMMAND = re.compile(rf"({_SELECTOR.pattern}|p)=(\w*/)*({_LOG_IN})")
# Forms are guarded by these, and a link carries one only if following it changes something.
_GUARD = re.compile(r"(^|[&;])(formhash|my_post_key|_wpnonce)=")
_NAMED_TOKEN = re.compile(
    r"([?&;](?:\w*(?:hash|token|nonce|sesskey|sesc|logoutkey|post_?key|authkey)|\w*[cx]srf\w*)=)"
    r"[^&;#]{8,}"
    r"|([?&;]t=)\d{9,}(?:,|%2C)\w+"  # a time, and its signature
    r"|([?&;][0-9a-f]{7,12}=)[0-9a-f]{32}\b",  # a token whose very name is made up for the session
    re.IGNORECASE,
)


def acts(url: str) -> bool:
    """Whether it changes something, or opens what is the user's alone, such as their messages."""
    return _commands(url) or (is_private(url) and not signs_in(url))


def says_it_acts(anchor: str) -> bool:
    """For a link whose address gives no sign of it."""
    return _ACTING_WORDS.fullmatch(anchor.strip(" []|")) is not None


def logs_out(url: str) -> bool:
    _, path, query = split(url.lower())
    return _WAY_OUT.search(f"{path}?{query}") is not None and _commands(url) and not signs_in(url)


def signs_in(url: str) -> bool:
    """Whether it is the address of a sign-in page."""
    host, path, query = split(url.lower())
    parts = [unquote(part) for part in parameters(query)]
    if any(_WAY_OUT.fullmatch(part.partition("=")[2]) for part in parts):
        return False
    if any(_WAY_IN_COMMAND.fullmatch(part) for part in parts):
        return True
    if parts and "=" not in parts[0]:
        path += "/" + parts[0]
    segments = [part for part in path.split("/") if part]
    if any(_THREAD_FOLDER.fullmatch(part) or _WAY_OUT.match(part) for part in segments):
        return False
    return any(map(_WAY_IN.fullmatch, (host.partition(".")[0], *segments[-2:])))


def _commands(url: str) -> bool:
    """Only a whole segment, name or command counts: a thread may be titled "how to log out"."""
    _, path, query = split(url.lower())
    if _GUARD.search(query) or _MARKING.search(path):
        return True
    has_query = False
    for is_command, folders, has_value in map(_read_parameter, parameters(query)):
        if is_command:
            return True
        path, has_query = path + folders, has_query or has_value
    return _may_act(path) and _path_acts(path, has_query)


@remembered
def _read_parameter(part: str) -> tuple[bool, str, bool]:
    """Whether it is a command, what it adds to the path, and whether it has a value."""
    if _VIEW.match(part) and "/" not in part:
        return False, "", False
    name, equals, value = unquote(part).partition("=")
    if not equals and "/" in name:
        return False, "/" + name, False  # a path written as a query: index.php?logout/
    return _is_command(name, value), "", "=" in part


@remembered
def _may_act(path: str) -> bool:
    """A path that does not act with a query does not without one."""
    return _path_acts(path, has_query=True)


def without_tokens(url: str) -> str:
    """A link that acts carries the visitor's secret, under a name that no list could foresee."""
    front, mark, query = url.partition("?")
    if acts(url):
        query = _TOKEN.sub("", query)
        front = re.sub(rf"(?i)(/{_LOG_OUT}/)[^/]+", r"\1", front)
    return front + _NAMED_TOKEN.sub(r"\1\2\3", mark + query)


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
