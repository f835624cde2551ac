"""Which of a page's own requests are sent on to the network."""

import re
from urllib.parse import unquote_plus

from forumspider_gui.net.addresses import looks_local, name_of
from forumspider_gui.urls.actions import acts
from forumspider_gui.urls.normal import resolve, same_site, split

_BUSTER = re.compile(r"(?<=[?&])(_t?|t|ts|time(stamp)?|r|rand(om)?|nocache)=(\d{13}|0\.\d+)(&|$)")
# It is held open for half a minute, and would take its host's only turn.
_LIVE = re.compile(r"transport=polling|/(message-bus|sockjs|signalr|long-?poll\w*)\b", re.I)
_TRACKER = re.compile(
    r"analytics|tagmanager|doubleclick|adsbygoogle|syndication|telemetry|sentry|hotjar"
    r"|\b(gtag|collect|beacon|pixel|hm\.js|fbevents|tongji|ads?)\b"
)
_REPLY = re.compile(r"(?<=/)reply\b")
_MUTATION = re.compile(r'(^|"query"\s*:\s*"|query=)(\s|\\n)*mutation\b')
_LAST_WORD_ACTS = re.compile(
    r"/(cart|basket|orders?|likes?|votes?|(un)?read|seen|timings)(/(add|change|update))?(\.\w+)?/?$"
)


def without_cache_buster(url: str) -> str:
    return _BUSTER.sub("", url)


def is_needless(url: str, accept: str, page: str) -> bool:
    """A live feed or a tracker, without which a page is still whole."""
    is_tracker = not same_site(url, page) and _TRACKER.search(url.partition("?")[0])
    return bool(is_tracker or "event-stream" in accept or _LIVE.search(url))


def is_allowed(method: str, url: str, kind: str, body: bytes, page: str) -> bool:
    """Scripts also read by POST, so that is refused only where it shows signs of acting."""
    if resolve(url, url) is None or (looks_local(name_of(url)) and not looks_local(name_of(page))):
        return False
    if kind == "page":
        return method == "GET" and same_site(url, page) and not acts(url)
    if method == "GET":
        # A link to "reply" opens a form, but a script that asks for it wants the replies.
        is_code = split(url)[1].endswith((".js", ".mjs", ".css")) and kind != "data"
        return is_code or not acts(_REPLY.sub("replies", url))
    text = body.decode(errors="replace")
    is_form = re.fullmatch(r"[\w%.\[\]-]+=\S*", text) is not None
    return not (
        acts(url)
        or _MUTATION.search(unquote_plus(text) if is_form else text)
        or _LAST_WORD_ACTS.search(split(url)[1])
        or (is_form and acts(f"http://form.invalid/?{text}"))
    )
