"""A cookie, and a session: the cookies that one sign-in to one site has left."""

import hashlib
import re
import time
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cache
from typing import Any

from forumspider_gui.urls.normal import host_of, public_form, site_of

_PORT = re.compile(r":\d+$")


@dataclass(frozen=True, slots=True)
class Cookie:
    domain: str  # in lower case, with no leading dot
    name: str
    value: str = field(repr=False)  # its bytes, read as Latin-1, which is how headers are written
    path: str = "/"
    for_subdomains: bool = False
    is_secure: bool = False
    is_http_only: bool = False
    expires: int | None = None  # None: when the browser closes

    @property
    def has_expired(self) -> bool:
        return self.expires is not None and self.expires <= time.time()


@dataclass(frozen=True, slots=True)
class Session:
    site: str
    url: str  # where to sign in again
    stamp: str  # tells one sign-in from the next, and stays as the site renews the cookies
    cookies: tuple[Cookie, ...]


def site_at(url: str) -> str:
    return site_of(host_of(url))


def belongs(domain: str, site: str) -> bool:
    """Cookies know no ports. One for all of `co.uk` or `github.io` belongs to no site."""
    name = _PORT.sub("", site)
    return name in (domain, site_of(domain))


def is_public_suffix(domain: str) -> bool:
    return "." not in domain or _suffixes().privatesuffix(domain) is None


def session_of(url: str, cookies: Iterable[Cookie]) -> Session | None:
    """Those of the cookies that are this site's own and still good, if there are any."""
    site = site_at(url)
    own = {
        (cookie.domain, cookie.for_subdomains, cookie.path, cookie.name): cookie
        for cookie in cookies
        if belongs(cookie.domain, site) and not cookie.has_expired
    }
    if not own:
        return None
    kept = tuple(own[key] for key in sorted(own))
    secret = "\n".join(f"{cookie.name}={cookie.value}" for cookie in kept)
    return Session(site, public_form(url), hashlib.sha256(secret.encode()).hexdigest()[:8], kept)


@cache
def _suffixes() -> Any:
    from publicsuffixlist import PublicSuffixList

    return PublicSuffixList()
