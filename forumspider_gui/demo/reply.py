"""What a sample site answers to one request."""

from dataclasses import dataclass
from http import HTTPStatus


@dataclass(frozen=True)
class Reply:
    body: bytes = b""
    status: HTTPStatus = HTTPStatus.OK
    content_type: str = "text/html; charset=utf-8"
    location: str | None = None
    etag: str | None = None
    modified: str | None = None


def redirect(location: str) -> Reply:
    return Reply(status=HTTPStatus.FOUND, location=location)


def refusal(status: HTTPStatus) -> Reply:
    return Reply(status.phrase.encode(), status, "text/plain; charset=utf-8")
