"""Make one HTTP request, with no retry and no redirect, and say what came of it."""

import os
import zlib
from contextlib import closing, suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from http import HTTPStatus
from http.client import HTTPException
from http.cookiejar import CookieJar
from threading import Event

from requests import PreparedRequest, Response
from requests.cookies import extract_cookies_to_jar
from urllib3.exceptions import HTTPError

from forumspider_gui.about import NAME, VERSION
from forumspider_gui.net import headers
from forumspider_gui.net.body import read_body
from forumspider_gui.net.deadline import DeadlineAdapter, deadline
from forumspider_gui.net.failures import failure, from_error, from_status
from forumspider_gui.net.limits import Limits
from forumspider_gui.net.outcome import Cause, Failure, Job, Reply, Validators, Want
from forumspider_gui.net.proxies import Proxies

USER_AGENT = f"Mozilla/5.0 (compatible; {NAME}/{VERSION})"
# RFC 9309 asks for at least 500 KiB of robots.txt to be read, and lets the rest be ignored.
ROBOTS_BYTES = 512 * 1024
# Reading this much of an unwanted body costs less than opening a new connection.
DRAIN_BYTES = 64 * 1024
# One engine serves dozens of hosts at once, each over a connection that stays open.
OPEN_HOSTS = 64

# The others may be of any type: a packed sitemap goes by many.
_NAMES = {Want.PAGE: "web page", Want.STYLE_SHEET: "style sheet", Want.JSON: "JSON document"}
_REDIRECTS = (301, 302, 303, 307, 308)
# requests' own errors are OSErrors, but a streamed body raises urllib3's.
_NETWORK_ERRORS = (OSError, HTTPError, HTTPException, EOFError)


@dataclass(frozen=True)
class Redirect:
    location: str


@dataclass(frozen=True)
class Busy:
    failure: Failure
    retry_after: float


Answer = Reply | Failure | Redirect | Busy


class Client:
    """The connections and the cookies, which all workers share. Cookies stay in memory."""

    def __init__(
        self, limits: Limits, connections_per_host: int, proxies: Proxies, cookies: CookieJar
    ) -> None:
        self.cookies = cookies
        self._limits = limits
        self._proxies = proxies
        self._closed = Event()
        # A Session would read the whole body of a redirect, however large, even when it is told
        # not to follow it. So requests go straight to the adapter.
        self._adapter = DeadlineAdapter(OPEN_HOSTS, connections_per_host)
        self._authorities = os.environ.get("REQUESTS_CA_BUNDLE") or os.environ.get("CURL_CA_BUNDLE")

    def get(self, url: str, job: Job, seconds: float) -> Answer:
        """`url` is the job's address, or one that it has been redirected to."""
        if seconds <= 0:
            return failure(url, Cause.TIMEOUT)
        known = job.validators if job.validators and job.validators.url == url else None
        limit = self._limits.body_bytes if job.most_bytes is None else job.most_bytes
        try:
            with (
                deadline(seconds, self._closed, limit if job.want is Want.FILE else 0),
                closing(self._send(url, job.want, job.referer, seconds, known)) as response,
            ):
                return self._read(url, job.want, response, known, limit)
        except zlib.error:
            return failure(url, Cause.SERVER_ERROR, "it arrived damaged")
        except _NETWORK_ERRORS as error:
            return from_error(url, error)

    def close(self) -> None:
        self._closed.set()
        self._adapter.close()

    def _send(
        self, url: str, want: Want, referer: str | None, seconds: float, known: Validators | None
    ) -> Response:
        fields = {
            "User-Agent": USER_AGENT,
            "Accept": ",".join((*want.value, "*/*;q=0.5")) if want.value else "*/*",
            "Accept-Encoding": "identity" if want is Want.FILE else "gzip, deflate",
        }
        if source := headers.referer(referer, url):
            fields["Referer"] = source
        if known:
            fields |= headers.conditions(known)
        request = PreparedRequest()
        request.prepare("GET", url, fields, cookies=self.cookies)
        response = self._adapter.send(
            request,
            stream=True,
            timeout=(min(self._limits.connect_seconds, seconds), self._limits.silence_seconds),
            verify=self._authorities or True,
            proxies=self._proxies.for_url(url),
        )
        if "Set-Cookie" in response.headers:
            extract_cookies_to_jar(self.cookies, request, response.raw)  # type: ignore[no-untyped-call]
        return response

    def _read(
        self, url: str, want: Want, response: Response, known: Validators | None, limit: int
    ) -> Answer:
        status = response.status_code
        date = headers.http_date(response.headers.get("Date", "")) or datetime.now(UTC)
        if status not in (200, 203):
            _drain(response)
            if status == HTTPStatus.NOT_MODIFIED and known:
                return Reply(url, status, "", b"", date, validators=known)
            return _without_page(url, response, date)

        content_type = response.headers.get("Content-Type", "")
        if want is Want.ROBOTS:
            body = read_body(response.raw, ROBOTS_BYTES)
            if len(body) > ROBOTS_BYTES:
                body = body.rpartition(b"\n")[0]  # half a rule would cover more than the whole
            return Reply(url, status, content_type, body, date)

        kind = content_type.partition(";")[0].partition(",")[0].strip().lower()
        if kind and kind not in want.value and want in _NAMES:
            detail = f"{_NAMES[want]} but a file of type {kind}"
            return failure(url, Cause.NOT_A_PAGE, detail, status)
        if (response.raw.length_remaining or 0) <= limit:
            body = read_body(response.raw, limit)
            if len(body) <= limit:
                given = headers.validators(url, response.headers, date)
                name = headers.file_name(response.headers.get("Content-Disposition", ""))
                return Reply(url, status, content_type, body, date, (), given, name)
        return failure(url, Cause.TOO_LARGE, f"{limit / 2**20:.3g} MB", status)


def _without_page(url: str, response: Response, date: datetime) -> Answer:
    status = response.status_code
    if status in _REDIRECTS:
        if targets := response.raw.headers.getlist("Location"):
            return Redirect(headers.location(targets[0]))
        return failure(url, Cause.REDIRECTS, "without saying where to", status)
    if status in (204, 205):
        return failure(url, Cause.NOT_A_PAGE, "web page: it has no content", status)
    failed = from_status(url, status)
    if failed.cause is Cause.BUSY:
        return Busy(failed, headers.retry_after(response.headers.get("Retry-After", ""), date))
    return failed


def _drain(response: Response) -> None:
    length = response.raw.length_remaining
    if length is not None and length <= DRAIN_BYTES:
        with suppress(*_NETWORK_ERRORS):
            response.raw.read(decode_content=False)
