"""Read and write the HTTP headers that need care."""

import re
from collections.abc import Mapping
from contextlib import suppress
from datetime import UTC, datetime
from email.utils import parsedate_to_datetime
from urllib.parse import unquote_to_bytes

from forumspider_gui.net.outcome import Validators
from forumspider_gui.urls.normal import resolve, split

_FIT_TO_SEND = re.compile(r"[!-~][ -~]{0,499}")
_ENCODED_NAME = re.compile(r"""(?i)\bfilename\*\s*=\s*"?([\w-]*)'[\w-]*'([^;"]+)""")
_PLAIN_NAME = re.compile(r'(?i)\bfilename\s*=\s*(?:"([^"]*)"|([^;]+))')


def http_date(value: str) -> datetime | None:
    try:
        date = parsedate_to_datetime(value)
        return date.astimezone(UTC) if date.tzinfo else date.replace(tzinfo=UTC)
    except (ValueError, OverflowError):
        return None


def retry_after(value: str, sent: datetime) -> float:
    """The seconds to wait. A date counts from the reply's own, as the two clocks may differ."""
    if re.fullmatch(r"[0-9]{1,12}(\.[0-9]+)?", value.strip()):
        return float(value)
    date = http_date(value)
    return max(0.0, (date - sent).total_seconds()) if date else 0.0


def validators(url: str, fields: Mapping[str, str], sent: datetime) -> Validators | None:
    """A Last-Modified as late as the reply itself may hide another change in the same second."""
    etag, modified = (fields.get(name, "").strip() for name in ("ETag", "Last-Modified"))
    date = http_date(modified) if _FIT_TO_SEND.fullmatch(modified) else None
    etag = etag if _FIT_TO_SEND.fullmatch(etag) else ""
    modified = modified if date and date < sent.replace(microsecond=0) else ""
    return Validators(url, etag, modified) if etag or modified else None


def conditions(known: Validators) -> dict[str, str]:
    fields = {"If-None-Match": known.etag, "If-Modified-Since": known.last_modified}
    return {name: value for name, value in fields.items() if value}


def location(value: str) -> str:
    """A Location with its raw bytes escaped, so that UTF-8 and GBK go back as they came."""
    # http.client reads headers as Latin-1, which makes each character one byte.
    return re.sub("[\x80-\xff]", lambda byte: f"%{ord(byte[0]):02X}", value)


def file_name(disposition: str) -> str:
    """The name in a Content-Disposition. Forums send raw or escaped UTF-8 and GBK as well."""
    if found := _ENCODED_NAME.search(disposition):
        written, charsets = found[2], [found[1]]
    elif found := _PLAIN_NAME.search(disposition):
        written, charsets = found[1] or found[2] or "", []
    else:
        return ""
    raw = unquote_to_bytes(written.strip(" \t").encode("latin-1", "replace"))
    for charset in (*charsets, "utf-8", "gbk"):
        with suppress(ValueError, LookupError):
            return raw.decode(charset)
    return raw.decode("latin-1")


def referer(page: str | None, target: str) -> str | None:
    """As browsers send it: only the site's name to other hosts, and nothing from https to http."""
    page = resolve(page, page) if page else None
    if page is None or (page.startswith("https:") and target.startswith("http:")):
        return None
    host, path, query = split(page)
    origin = f"{page.partition(':')[0]}://{host}"
    if host != split(target)[0]:
        return origin + "/"
    return origin + path + ("?" + query if query else "")
