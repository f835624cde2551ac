"""What a shop's address says by itself: its pattern, its product, and what it lies under."""

import re
from functools import lru_cache
from urllib.parse import unquote

from forumspider_gui.urls.normal import normal_form, parameters, split

LANGUAGE = re.compile(
    r"(en|de|fr|es|it|nl|pt|pl|ru|ja|jp|ko|kr|zh|cn|tw|hk|sv|da|fi|no|nb|cs|sk|hu|ro|tr|el|ar|he"
    r"|th|vi|uk|us|gb)([-_][a-z]{2,4})?"
)
# Parameters whose value is the sort of page, as a folder is in other shops.
ROUTING = re.compile(r"route|r|main_page|controller|dispatch|module|mod|app|act|action|ctl|m|a|s")
CATEGORY_PARAMETER = re.compile(
    r"(\w+_)?(sub_?)?(c|cat|cate|category|categories|collection|dept|department|class|group)_?(id)?"
    r"|c?path|id_category|cgid"
)
_CATEGORY_ID = re.compile(r"(c|cat|cate|category)_?id")
_CATEGORY = (
    r"(product[-_]?)?(categor(y|ies|ie|ia)|kategorien?|cat|cate|tag)|c|collections?|catalog(ue)?"
    r"|departments?|taxons?|shop|store|browse|lists?|gallery|fenlei|products|goods[-_]?list|product[-_]?list"
)
_NAMES_CATEGORY = re.compile(rf"(?<![a-z])({_CATEGORY})(?![a-z])")
_FOLDER = re.compile(
    rf"{_CATEGORY}|p|dp|product|produkt|produit|items?|goods|details?|brands?|manufacturers?|tags"
    r"|vendors?|pages?|content|blogs?|news|articles?|help|info|reviews?|add|search|accounts?"
)
_SCRIPT = re.compile(r"[a-z_]+\.(php\d?|aspx?|jsp|cgi|cfm|do|action)|index\.html?")
# A pasted address often says which newsletter or page it came from.
_CAMPAIGN = re.compile(r"mc_[ce]id|ref|referrer|_gl?|_ga|bd_vid|scm")
_ENDING = re.compile(r"\.[a-z]{2,5}$")
_FRONT = re.compile(
    rf"(/{LANGUAGE.pattern})?(/(shop|store|mall))?/?((index|default)(\.\w+)?)?"
    r"(\?(route=common/home|main_page=index|controller=index))?"
)
_PRODUCT_PARAMETER = re.compile(r"(products?|prod|goods|item|sku|article)_?id|id_product|[pg]id")
# These say how the visitor came to a product, not which product it is.
_CONTEXT_PARAMETER = re.compile(
    rf"{CATEGORY_PARAMETER.pattern}|manufacturers?_id|search|tag|sort|order|limit|page|ref\w*|from"
    r"|source|pos|_\w+|language|lang|currency"
)


@lru_cache(maxsize=4096)
def parts_of(url: str) -> tuple[tuple[str, ...], dict[str, str]]:
    """The path's segments and the parameters, in lower case. Do not alter the result."""
    _, path, query = split(url)
    named = {}
    for part in parameters(query):
        name, equals, value = unquote(part).lower().partition("=")
        is_router = name in ("s", "q") and path in ("/", "/index.php")
        if "/" in (value if is_router else "" if equals else name):
            path += "/" + (value or name)  # a path written as a query: index.php?/kettles/
        elif not _CAMPAIGN.fullmatch(name):
            named[name] = value
    segments, paired = _unpaired(tuple(filter(None, unquote(path).lower().split("/"))))
    return segments, named | paired


def _unpaired(segments: tuple[str, ...]) -> tuple[tuple[str, ...], dict[str, str]]:
    """Some shops write their parameters as folders: /goods/cid/3/sort/price.html."""
    for place, segment in enumerate(segments):
        if _CATEGORY_ID.fullmatch(segment) and (len(segments) - place) % 2 == 0:
            rest = *segments[place:-1], _ENDING.sub("", segments[-1])
            if rest[1].isdecimal():
                return segments[:place], dict(zip(rest[::2], rest[1::2], strict=True))
    return segments, {}


def pattern_of(url: str) -> str:
    """Such as /catalogue/*_#: # stands for a number and * for any words."""
    segments, named = parts_of(url)
    forms = [_form(segment) for segment in segments]
    if len(forms) > 1 and forms[0] == "*" and not ("#" in forms[-1] and "*" in forms[-1]):
        forms[0] = segments[0]  # /help/returns, but not the category of /men/12-shirt.html
    query = "&".join(f"{name}={_value_form(name, named[name])}" for name in sorted(named))
    return "/" + "/".join(forms) + ("?" + query if query else "")


def _form(segment: str) -> str:
    if _FOLDER.fullmatch(segment) or _SCRIPT.fullmatch(segment) or LANGUAGE.fullmatch(segment):
        return segment
    ending = found[0] if (found := _ENDING.search(segment)) else ""
    stem = segment.removesuffix(ending)
    word = re.match(r"([a-z]*)[-_]?\d", stem)
    if word and (_FOLDER.fullmatch(word[1]) or re.fullmatch(r"[a-z]?[\d_-]+", stem)):
        return word[0][:-1] + ("#" if re.fullmatch(r"[a-z]*[\d_-]+", stem) else "#*") + ending
    if re.match(r"\d+-", stem):
        return "#-*" + ending
    # A number after a hyphen is as often part of the name: kettle-500.
    tail = re.search(r"(_|-[cp]-?)[\d_]+$", stem)
    return f"*{tail[1]}#{ending}" if tail else "*" + ending


def _value_form(name: str, value: str) -> str:
    if re.fullmatch(r"[\d_]+", value):
        return "#"
    return value if ROUTING.fullmatch(name) else "*"


def is_bare(pattern: str) -> bool:
    """Whether a pattern has no word of its own, and so may fit any sort of page."""
    words = _ENDING.sub("", pattern).split("/")
    return not any(re.search("[a-z]", s) and not LANGUAGE.fullmatch(s) for s in words)


def names_category(url: str) -> bool:
    has_parameter = any(map(CATEGORY_PARAMETER.fullmatch, parts_of(url)[1]))
    return has_parameter or _NAMES_CATEGORY.search(pattern_of(url)) is not None


def selects_only_category(url: str) -> bool:
    """Whether its parameters name a category, and narrow it down no further."""
    names = [name for name in parts_of(url)[1] if not ROUTING.fullmatch(name) and name != "page"]
    return bool(names) and all(map(CATEGORY_PARAMETER.fullmatch, names))


def is_front(url: str) -> bool:
    """Whether an address names a whole shop."""
    segments, named = parts_of(url)
    query = "&".join(f"{k}={v}" for k, v in named.items() if not k.startswith("lang"))
    return bool(_FRONT.fullmatch("/" + "/".join(segments) + ("?" + query if query else "")))


def tail_of(url: str) -> str:
    """What the addresses of one product share when it is reached through different categories."""
    segments, named = parts_of(url)
    for name, value in named.items():
        if _PRODUCT_PARAMETER.fullmatch(name):
            return f"{name}={value}"
    # Categories and products are numbered apart, so the word that says which is meant stays.
    sorts = [s for s in segments if _FOLDER.fullmatch(_ENDING.sub("", s)) or _SCRIPT.match(s)]
    telling = [segment for segment in segments if segment not in sorts]
    is_number = bool(telling) and not re.search(r"[^\W\d_]", _ENDING.sub("", telling[-1]))
    path = "/".join((*sorts[-1:], *telling[-2 if is_number else -1 :]))
    if telling[-1:] == list(segments[-1:]) and re.search(r"[-_\d]|[^ -~]", "".join(telling[-1:])):
        return path  # it has a name or a number, so parameters can only add to that
    own = [f"{k}={v}" for k, v in sorted(named.items()) if not _CONTEXT_PARAMETER.fullmatch(k)]
    return "?".join((path, *own)) if telling or own else normal_form(url)


def is_numbered(tail: str) -> bool:
    """Whether a tail names its product by an id, which no other product can have."""
    return re.search(r"(^|\?)\w*id(_product)?=", tail) is not None


def names_product(url: str) -> bool:
    """`pid` and `gid` may as well stand for a parent category or a group."""
    names = parts_of(url)[1].keys() - {"pid", "gid"}
    return any(map(_PRODUCT_PARAMETER.fullmatch, names))


def is_same_folder(url: str, folder: str) -> bool:
    """As /store/index.php?route=home is the folder /store/."""
    (segments, _), (own, named) = parts_of(url), parts_of(folder)
    if segments and segments[-1].startswith(("index.", "default.")):
        segments = segments[:-1]
    return segments == own and not named


def lies_under(url: str, parent: str) -> bool:
    """As /kitchen/pans lies under /kitchen.html, and path=20_27 under path=20."""
    (segments, named), (above, named_above) = parts_of(url), parts_of(parent)
    if segments == above:
        return any(value.startswith(named_above.get(k, "?") + "_") for k, value in named.items())
    if all(map(LANGUAGE.fullmatch, above)) or named_above or len(segments) <= len(above):
        return False
    stem = re.sub(r"(_\d+)?(\.[a-z]{2,5})?$", "", above[-1])
    return segments[: len(above) - 1] == above[:-1] and segments[len(above) - 1] in (
        stem,
        above[-1],
    )


def added_parameters(url: str, base: str) -> list[str]:
    """The names that an address adds to another, if it is otherwise the same."""
    (segments, named), (own_segments, own) = parts_of(url), parts_of(base)
    is_same = segments == own_segments and all(named.get(k) == v for k, v in own.items())
    added = [name for name in named if name not in own] if is_same else []
    return [] if any(map(ROUTING.fullmatch, added)) else added


def shop_of(url: str) -> str:
    return split(url)[0].removeprefix("www.")
