"""ETag and Last-Modified, and the 304 that a request which repeats them earns."""

import hashlib
from dataclasses import replace
from datetime import UTC, datetime
from email.message import Message
from email.utils import format_datetime, parsedate_to_datetime
from http import HTTPStatus

from forumspider_gui.demo.reply import Reply


def validated(reply: Reply, modified: datetime) -> Reply:
    tag = hashlib.blake2b(reply.body, digest_size=8).hexdigest()
    return replace(reply, etag=f'"{tag}"', modified=format_datetime(_in_utc(modified), True))


def conditional(reply: Reply, request: Message) -> Reply:
    """The reply itself, or a 304 if the request's headers show that the client holds it."""
    if _is_held(reply, request):
        return replace(reply, body=b"", status=HTTPStatus.NOT_MODIFIED)
    return reply


def _is_held(reply: Reply, request: Message) -> bool:
    if reply.etag is None or reply.modified is None:
        return False
    # HTTP has the tag overrule the date when both are sent.
    if (tags := request["If-None-Match"]) is not None:
        held = {tag.strip().removeprefix("W/") for tag in tags.split(",")}
        return bool(held & {reply.etag, "*"})
    try:
        since = parsedate_to_datetime(request.get("If-Modified-Since", ""))
    except (ValueError, OverflowError):
        return False
    return parsedate_to_datetime(reply.modified) <= _in_utc(since)


def _in_utc(moment: datetime) -> datetime:
    return moment if moment.tzinfo else moment.replace(tzinfo=UTC)
