"""Turn a page's requests into jobs for the downloader, and their outcomes into answers."""

from base64 import b64decode, b64encode
from collections import OrderedDict
from http.cookiejar import Cookie, CookieJar
from urllib.request import Request

from forumspider_gui.crawl.scripts.pipe import Message
from forumspider_gui.net.outcome import Job, Relayed, Reply
from forumspider_gui.urls.normal import host_of, public_form, same_site

STOCK_BYTES = 64 * 2**20  # of scripts and style sheets; the largest sites have a tenth of that

_NOT_SENT = frozenset(
    {"host", "connection", "content-length", "accept-encoding", "user-agent", "referer", "cookie"}
    | {"if-none-match", "if-modified-since", "upgrade-insecure-requests", "range"}
)
_PASSED_BACK = ("content-type", "location", "set-cookie", "link", "access-control-", "x-")
_POLICY = "form-action 'none'; frame-src 'none'; object-src 'none'; media-src 'none'"


def job_for(request: Message, number: int, page: str, jar: CookieJar, is_guest: bool) -> Job:
    """A page gets no use of the cookies of any site but its own."""
    url, given = request["url"], request["headers"]
    headers = {n: v for n, v in given.items() if n not in _NOT_SENT and not n.startswith("sec-")}
    if same_site(url, page):
        # Those that only the browser has were set by the page's scripts.
        pairs = {} if is_guest else _pairs(given.get("cookie", ""))
        pairs |= _pairs(_cookie_header(jar, url))
        if pairs:
            headers["cookie"] = "; ".join(f"{name}={value}" for name, value in pairs.items())
    relayed = Relayed(request["method"], tuple(headers.items()), b64decode(request["body"]))
    return Job(number, url, public_form(page), relayed=relayed, jar=jar if is_guest else None)


def answer_from(reply: Reply, kind: str) -> Message:
    headers = [(n, v) for n, v in reply.headers if n.lower().startswith(_PASSED_BACK)]
    if kind == "page":
        headers.append(("Content-Security-Policy", _POLICY))
    return {"status": reply.status, "headers": headers, "body": b64encode(reply.body).decode()}


def opening_answer(shell: Reply, jar: CookieJar) -> Message:
    """The page that the crawl has fetched already, with the cookies that its scripts may read."""
    answer, sent = answer_from(shell, "page"), _pairs(_cookie_header(jar, shell.url))
    answer["headers"].append(("Content-Type", shell.content_type or "text/html"))
    name = host_of(shell.url).partition(":")[0]
    hidden = {
        c.name for c in jar if _is_hidden(c) and c.domain.strip(".").removesuffix(".local") in name
    }
    for cookie in sent.keys() - hidden:
        answer["headers"].append(("Set-Cookie", f"{cookie}={sent[cookie]}; Path=/"))
    return answer


class Stock:
    """Scripts and style sheets, which each page of a site asks for again.

    One may have been fetched with cookies, so no other host's page is given it.
    """

    def __init__(self) -> None:
        self._replies: OrderedDict[tuple[str, str], Reply] = OrderedDict()

    def get(self, url: str, page: str) -> Reply | None:
        if (key := (url, host_of(page))) in self._replies:
            self._replies.move_to_end(key)
        return self._replies.get(key)

    def put(self, url: str, page: str, reply: Reply) -> None:
        self._replies[url, host_of(page)] = reply
        while sum(len(each.body) for each in self._replies.values()) > STOCK_BYTES:
            self._replies.popitem(last=False)


def _cookie_header(jar: CookieJar, url: str) -> str:
    request = Request(url)
    jar.add_cookie_header(request)
    return request.get_header("Cookie", "")


def _pairs(header: str) -> dict[str, str]:
    parts = (part.strip().partition("=") for part in header.split(";") if part.strip())
    return {name: value for name, _, value in parts}


def _is_hidden(cookie: Cookie) -> bool:
    return any(map(cookie.has_nonstandard_attr, ("HttpOnly", "httponly", "HTTPOnly", "Httponly")))
