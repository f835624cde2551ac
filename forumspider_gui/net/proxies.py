"""Find the proxy that the environment or the system sets for a host."""

from collections.abc import Mapping
from ipaddress import ip_address
from urllib.parse import urlsplit

from requests.utils import get_environ_proxies

from forumspider_gui.urls.normal import host_of


class Proxies:
    """Looks each host up once: a look-up scans the environment, and can ask the system."""

    def __init__(self, gateways: Mapping[str, str]) -> None:
        self._by_host = {host: {"all": proxy} for host, proxy in gateways.items()}

    def for_url(self, url: str) -> dict[str, str]:
        host = host_of(url)
        if host not in self._by_host:
            self._by_host[host] = {} if _is_loopback(url) else get_environ_proxies(url)
        return self._by_host[host]


def _is_loopback(url: str) -> bool:
    name = urlsplit(url).hostname or ""
    try:
        return ip_address(name).is_loopback
    except ValueError:
        return name.rstrip(".").rpartition(".")[2] == "localhost"
