"""The time and the zone, read afresh: a laptop changes both while the program is open."""

import time
from contextlib import suppress
from datetime import datetime, tzinfo

import tzlocal


def now() -> datetime:
    zone = _zone()
    return datetime.now(zone) if zone else datetime.now().astimezone()


def _zone() -> tzinfo | None:
    if hasattr(time, "tzset"):
        time.tzset()
    # A zone without a name still has its present offset, which is right until the clocks change.
    with suppress(LookupError, ValueError, OSError):
        tzlocal.reload_localzone()
        return tzlocal.get_localzone()
    return None
