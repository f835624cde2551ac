"""Recognise the addresses of a member's private messages and of their own control panel."""

import re
from itertools import pairwise
from urllib.parse import unquote

from forumspider_gui.urls.normal import split
from forumspider_gui.urls.remembering import remembered

_MESSAGES = r"(private|personal|direct)[-_]?(messages?|msgs?)|privmsg|pmessages?|my[-_]?messages"
_PANEL = r"(user|mod|admin|space|mem|member)[-_]?cp|wp-admin|my[-_]?account|edit[-_]?profile"
_SCRIPT = re.compile(rf"/({_MESSAGES}|{_PANEL}|[um]cp|pms?|private|u2u)\d?\.(php|aspx?)$")
_COMMAND = re.compile(
    rf"(^|[&;])(action|act|app|mod|module|do)=({_MESSAGES}|{_PANEL}|pms?|messaging)"
    r"($|[&;])"
)
_OWN_NAME = re.compile(rf"{_MESSAGES}|{_PANEL}")
_REWRITTEN = re.compile(r"/(home-)?(space-(\w+-)*do-pm|space-pm|spacecp)\b")
# A mailing list has /messages/ and a manual /settings/, so these count only for a member.
_MAIL = re.compile(
    r"messages|messenger|conversations?|inbox|outbox|mailbox|pms?|dms?|chats?|notifications?|私信|短消息"
)
_OWN = re.compile(r"my|me|accounts?|settings|preferences|dashboard|admin|ucp")
_OWN_HOLDER = re.compile(r"|forums?|community|bbs|u|users?|members?|profile|customer")
_OWN_COMMAND = re.compile(r"(^|[&;])(do=(notice|favorite)|area=\w+|route=account/\w+)($|[&;])")
_TITLE_HOLDER = re.compile(
    r"t|d|c|f|b|topics?|threads?|discussions?|questions?|tags?|boards?|categor(y|ies)|wiki|docs?"
    r"|products?|collections?|blog"
)


def is_private(url: str) -> bool:
    """By a name that means nothing else."""
    path, query = _parts(url)
    return _is_private_path(path) or _COMMAND.search(query) is not None


@remembered
def _is_private_path(path: str) -> bool:
    if _SCRIPT.search(path) or _REWRITTEN.search(path):
        return True
    return any(
        _OWN_NAME.fullmatch(name) and not holder.endswith(("forum", "forums"))
        for holder, name in _names(path)
    )


def may_be_private(url: str) -> bool:
    """Ask only on a site where the user is signed in."""
    path, query = _parts(url)
    if is_private(url) or _OWN_COMMAND.search(query):
        return True
    is_members = re.search(r"/(u|users?|members?|profile)/", path) is not None
    return any(
        _MAIL.fullmatch(name)
        or _OWN_NAME.fullmatch(name)
        or (_OWN.fullmatch(name) and (is_members or _OWN_HOLDER.fullmatch(holder)))
        for holder, name in _names(path)
    )


def _parts(url: str) -> tuple[str, str]:
    _, path, query = split(url.lower())
    first = query.partition("&")[0].removeprefix("p=")
    if "/" in first and "=" not in first:  # a path written as a query: index.php?conversations/
        path = f"{path.rpartition('/')[0]}/{first.lstrip('/')}"
    return unquote(path), query


def _names(path: str) -> list[tuple[str, str]]:
    """Each segment with the one before it, up to where a thread's or a board's title may stand."""
    names = []
    for holder, name in pairwise(["", *filter(None, path.split("/"))]):
        if _TITLE_HOLDER.fullmatch(holder):
            break
        names.append((holder, re.sub(r"\.(html?|php|aspx?|json)$", "", name)))
    return names
