"""Open a request's socket: to an address that the guard has seen, or through the proxy."""

import socket
from collections.abc import Sequence

import socks
from urllib3.util.connection import allowed_gai_family

from forumspider_gui.net.passage import Passage
from forumspider_gui.net.proxy import Proxy

_SOCKS_VERSIONS = {"socks5": socks.SOCKS5, "socks4": socks.SOCKS4}


class PrivateAnswer(OSError):
    """The name stands only for addresses that this request must not reach."""


class ProxyUnreachable(OSError):
    pass


def dial(passage: Passage, host: str, port: int, seconds: float) -> tuple[socket.socket, str]:
    """The socket and, if it goes straight to the site, the address. `seconds` is for each one."""
    if proxy := passage.proxy:
        if proxy.is_socks:
            return _through_socks(proxy, host, port, seconds), ""
        try:
            return _first_open(_look_up(proxy.host), proxy.port, seconds, passage)[0], ""
        except OSError as error:
            raise ProxyUnreachable from error
    # One look-up serves both the check and the connection, so the answer cannot change between.
    answers = passage.guard.permitted(_look_up(host), passage.url, passage.page)
    if not answers:
        raise PrivateAnswer
    sock, answer = _first_open(answers, port, seconds, passage)
    passage.guard.note(passage.url, answer)
    return sock, answer


def _look_up(host: str) -> list[str]:
    try:
        rows = socket.getaddrinfo(host.strip("[]"), None, allowed_gai_family(), socket.SOCK_STREAM)
    except UnicodeError as error:  # an empty or overlong label
        raise socket.gaierror(socket.EAI_NONAME, host) from error
    return list(dict.fromkeys(_with_scope(row[4]) for row in rows))


def _with_scope(address: Sequence[object]) -> str:
    """A link-local IPv6 address, as .local names have, means nothing without its interface."""
    scope = address[3] if len(address) > 3 and "%" not in str(address[0]) else 0
    return f"{address[0]}%{scope}" if scope else str(address[0])


def _first_open(
    answers: Sequence[str], port: int, seconds: float, passage: Passage
) -> tuple[socket.socket, str]:
    errors: list[OSError] = []
    for answer in answers:
        patience = min(seconds, passage.seconds_left())
        try:
            return _open(answer, port, patience), answer
        except OSError as error:
            errors.append(error)
    # Many networks have no IPv6, so "no route" from one address says less than another's silence.
    telling = (error for error in errors if isinstance(error, ConnectionError | TimeoutError))
    raise next(telling, errors[0])


def _open(answer: str, port: int, seconds: float) -> socket.socket:
    address, _, scope = answer.partition("%")
    sock = socket.socket(socket.AF_INET6 if ":" in address else socket.AF_INET)
    try:
        sock.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        sock.settimeout(seconds)
        if scope:
            sock.connect((address, port, 0, _interface(scope)))
        else:
            sock.connect((address, port))
    except OSError:
        sock.close()
        raise
    return sock


def _interface(scope: str) -> int:
    return int(scope) if scope.isdecimal() else socket.if_nametoindex(scope)


def _through_socks(proxy: Proxy, host: str, port: int, seconds: float) -> socket.socket:
    try:
        tunnel = socks.create_connection(
            (host, port),
            seconds,
            proxy_type=_SOCKS_VERSIONS[proxy.kind],
            proxy_addr=proxy.host,
            proxy_port=proxy.port,
            proxy_rdns=True,
            proxy_username=proxy.user,
            proxy_password=proxy.password,
        )
    except (socks.ProxyConnectionError, socket.gaierror) as error:
        raise ProxyUnreachable from error
    sock = socket.socket(fileno=tunnel.detach())
    sock.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    sock.settimeout(seconds)
    return sock
