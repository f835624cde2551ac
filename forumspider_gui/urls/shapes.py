"""The shape of one address: what it shares with others of its sort, such as /thread-#-#.html.

Unlike a pattern, which is learned from a list of addresses, a shape needs only the one. So every
link has its shape from the moment it is met, and a rule about a shape holds for links to come.
"""

import re

from forumspider_gui.urls.remembering import remembered

NUMBER, ANYTHING = "#", "*"

_DIGITS = re.compile(r"\d+")
_NUMBERED = re.compile(r"([a-z]{0,12}[-_.]?)\d+([-_.,][a-z]{0,5}\d+)*(\.[a-z]{3,5})?")
_SCRIPT = re.compile(r"\w+\.(php\d?|aspx?|jsp|cgi|pl|cfm|do)", re.IGNORECASE)
_WORD = re.compile(r"[A-Za-z]{1,20}")
_COMMAND = re.compile(r"[a-z_/]{0,30}")
_NAMESPACE = re.compile(r"[A-Za-z_]{2,20}:")  # as in a wiki's Category:Birds


def shape_of(key: str) -> str:
    """`key` is an address in its normal form. The host is left out."""
    place, _, query = key.partition("?")
    path = _path(place)
    return f"{path}?{'&'.join(map(_parameter, query.split('&')))}" if query else path


def folders_of(key: str) -> list[str]:
    """Each folder that holds the address, innermost first, as the start of its members' keys."""
    segments = key.partition("?")[0].rstrip("/").split("/")
    return ["/".join(segments[:end]) + "/" for end in range(len(segments) - 1, 1, -1)]


@remembered
def _path(place: str) -> str:
    segments = [segment for segment in place.split("/")[1:] if segment]
    forms = [_folder(segment) for segment in segments[:-1]]
    forms += [_last(segment, forms) for segment in segments[-1:]]
    return "/" + "/".join(forms)


def _folder(segment: str) -> str:
    return segment if _WORD.fullmatch(segment) or _SCRIPT.fullmatch(segment) else _value(segment)


def _last(segment: str, before: list[str]) -> str:
    """The last word inside a folder names an item, but after a number it names a view of one."""
    is_view = _WORD.fullmatch(segment) and (not before or before[-1] == NUMBER)
    if is_view or _SCRIPT.fullmatch(segment):
        return segment
    namespace = _NAMESPACE.match(segment)
    return namespace[0] + ANYTHING if namespace else _value(segment)


@remembered
def _parameter(parameter: str) -> str:
    name, equals, value = parameter.partition("=")
    if not equals:  # a path written as a query: index.php?/topic/12-title/
        return "/".join(part and _folder(part) for part in name.split("/"))
    return f"{name}={value if _COMMAND.fullmatch(value) else _value(value)}"


def _value(text: str) -> str:
    return _DIGITS.sub(NUMBER, text) if _NUMBERED.fullmatch(text) else ANYTHING
