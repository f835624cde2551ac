"""What a site's robots.txt allows, by RFC 9309."""

import math
import time
from dataclasses import replace
from http import HTTPStatus

from protego import Protego

from forumspider_gui.about import NAME
from forumspider_gui.net.outcome import Cause, Failure, Reply
from forumspider_gui.urls.normal import host_of, without_fragment

# The RFC's limit on trusting a copy. It matters because a crawl can run for days.
FRESH_SECONDS = 24 * 3600


class Rules:
    def __init__(self, text: str) -> None:
        self._parsed = Protego.parse(text)
        self._read_at = time.time()  # the monotonic clock stops while a laptop sleeps
        delay = self._parsed.crawl_delay(NAME) or 0.0
        self.crawl_delay = delay if 0 < delay < math.inf else 0.0
        self.sitemaps = tuple(self._parsed.sitemaps)

    @property
    def fresh(self) -> bool:
        return abs(time.time() - self._read_at) < FRESH_SECONDS

    def allow(self, url: str) -> bool:
        return self._parsed.can_fetch(without_fragment(url), NAME)


def robots_url(url: str) -> str:
    """Where the rules for an address are. Each scheme, host and port has its own."""
    return f"{url.partition(':')[0]}://{host_of(url)}/robots.txt"


def read_rules(result: Reply | Failure) -> Rules | Failure:
    """The rules that a fetch of robots.txt gave, or why nothing may be read for now."""
    if isinstance(result, Reply):
        return Rules(result.body.decode("utf-8-sig", "replace"))
    if result.status == HTTPStatus.SERVICE_UNAVAILABLE:  # be it a captcha, the rules are unknown
        return result
    if not result.temporary:  # a 4xx, or redirects that lead nowhere: the site has no rules
        return Rules("")
    if result.cause is Cause.SERVER_ERROR:
        message = (
            f"The site {host_of(result.url)} could not deliver its robots.txt, "
            "which says what programs may read: try again later."
        )
        return replace(result, message=message)
    return result
