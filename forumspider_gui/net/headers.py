"""Read and write the HTTP headers that need care."""

import re
from datetime import UTC, datetime
from email.utils import parsedate_to_datetime

from forumspider_gui.urls.normal import resolve, split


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


def location(value: str) -> str:
    """A Location with its raw bytes escaped, so that UTF-8 and GBK go back as they came."""
    # http.client reads headers as Latin-1, which makes each character one byte.
    return re.sub("[\x80-\xff]", lambda byte: f"%{ord(byte[0]):02X}", value)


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
