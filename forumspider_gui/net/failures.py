"""Name the cause of a failed download in one sentence, for someone who cannot program."""

import socket
import ssl
from collections.abc import Iterator
from http.client import IncompleteRead

from requests.exceptions import InvalidSchema, InvalidURL, ProxyError
from urllib3.exceptions import ConnectTimeoutError, LocationValueError, NewConnectionError

from forumspider_gui.about import NAME
from forumspider_gui.net.outcome import Cause, Failure
from forumspider_gui.urls.normal import host_of, public_form

# OpenSSL's verification codes for the faults that a user can make sense of.
_CERTIFICATE_FAULTS = {
    9: "is not valid yet (check this computer's clock)",
    10: "has expired",
    62: "belongs to another site",
    64: "belongs to another site",
}
_SENTENCES = {
    Cause.NO_SUCH_HOST: (
        "The site {host} could not be found: check the spelling and your internet connection."
    ),
    Cause.CONNECTION: "The connection to {host} {detail}.",
    Cause.CERTIFICATE: "The security certificate of {host} {detail}, so nothing was read from it.",
    Cause.TIMEOUT: "The site {host} took too long to answer: try again later.",
    Cause.ROBOTS: "The site's robots.txt asks programs not to read {url}.",
    Cause.MISSING: "There is no page at {url} (error {status}): check the address.",
    Cause.REFUSED: (
        "The site refused to show {url} (error {status}): "
        "it may need a sign-in, or not allow programs."
    ),
    Cause.BUSY: "The site {host} is busy and asked us to wait: try again later.",
    Cause.SERVER_ERROR: "The site could not deliver {url} ({detail}): try again later.",
    Cause.TOO_LARGE: "The page at {url} is larger than the limit of {detail}.",
    Cause.NOT_A_PAGE: "The address {url} is not a {detail}.",
    Cause.REDIRECTS: "The address {url} redirects {detail}.",
    Cause.VETOED: "The redirect to {url} was not followed: {detail}.",
}


def failure(url: str, cause: Cause, detail: str = "", status: int | None = None) -> Failure:
    message = _SENTENCES[cause].format(
        host=host_of(url), url=public_form(url), detail=detail.rstrip("."), status=status
    )
    return Failure(url, cause, message, status)


def from_status(url: str, status: int) -> Failure:
    if status in (404, 410):
        cause = Cause.MISSING
    elif status in (429, 503):
        cause = Cause.BUSY
    elif status == 408:
        cause = Cause.TIMEOUT
    elif status == 407:
        return failure(url, Cause.CONNECTION, "needs a password for this computer's proxy", status)
    elif 400 <= status < 500:
        cause = Cause.REFUSED
    else:
        cause = Cause.SERVER_ERROR
    return failure(url, cause, f"error {status}", status)


def from_error(url: str, error: BaseException) -> Failure:
    chain = list(_chain(error))

    def holds(*kinds: type[BaseException]) -> bool:
        return any(isinstance(link, kinds) for link in chain)

    # requests raises InvalidSchema for a kind of proxy that it cannot speak to.
    if holds(ProxyError, InvalidSchema):
        return failure(url, Cause.CONNECTION, "failed at the proxy: check your proxy settings")
    for link in chain:
        if isinstance(link, ssl.SSLCertVerificationError):
            fault = _CERTIFICATE_FAULTS.get(getattr(link, "verify_code", 0), "is not trusted")
            return failure(url, Cause.CERTIFICATE, fault)
    if holds(socket.gaierror, InvalidURL, LocationValueError):
        return failure(url, Cause.NO_SUCH_HOST)
    if holds(ConnectionRefusedError):
        detail = "was refused: the site may be down, or the address wrong"
    elif holds(NewConnectionError, ConnectTimeoutError):
        detail = "could not be made: check the address and your internet connection"
    elif holds(TimeoutError):
        return failure(url, Cause.TIMEOUT)
    elif holds(IncompleteRead, EOFError):
        detail = "ended before the whole page had arrived"
    elif holds(ssl.SSLError):
        detail = "could not be made secure: the site may offer only http://"
    else:
        detail = "broke off: try again later"
    return failure(url, Cause.CONNECTION, detail)


def from_bug(url: str, error: Exception) -> Failure:
    message = f"A fault in {NAME} ({type(error).__name__}) stopped it reading {public_form(url)}."
    return Failure(url, Cause.CONNECTION, message)


def _chain(error: BaseException | None) -> Iterator[BaseException]:
    """requests wraps urllib3's error, which wraps the socket's. The innermost says the most."""
    seen: set[int] = set()
    while error is not None and id(error) not in seen:
        seen.add(id(error))
        yield error
        wrapped = (part for part in error.args if isinstance(part, BaseException))
        error = error.__cause__ or next(wrapped, error.__context__)
