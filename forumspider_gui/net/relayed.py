"""Read the answer to a request that a page's script has made, as a browser must see it."""

from datetime import UTC, datetime
from http import HTTPStatus

from requests import Response

from forumspider_gui.net import headers
from forumspider_gui.net.body import read_body
from forumspider_gui.net.failures import failure
from forumspider_gui.net.outcome import Cause, Failure, Reply

_NOT_NOW = (HTTPStatus.REQUEST_TIMEOUT, HTTPStatus.TOO_MANY_REQUESTS)


def read_relayed(url: str, response: Response, limit: int) -> Reply | Failure | None:
    """A redirect or a refusal is a reply too. None for what is to be waited out and tried again."""
    status, fields = response.status_code, response.headers
    if status >= HTTPStatus.INTERNAL_SERVER_ERROR or status in _NOT_NOW:
        return None
    body = read_body(response.raw, limit)
    if len(body) > limit:
        return failure(url, Cause.TOO_LARGE, f"{limit / 2**20:.4g} MB", status)
    date = headers.http_date(fields.get("Date", "")) or datetime.now(UTC)
    given = tuple(response.raw.headers.items())
    return Reply(url, status, fields.get("Content-Type", ""), body, date, headers=given)
