"""Tell the addresses and names of this computer and its private network from the internet's."""

from functools import lru_cache
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network

from forumspider_gui.urls.normal import host_of, resolve

# Clash, Surge and other VPNs answer every look-up from this range, and carry it to the real site.
_VPN_STAND_INS = ip_network("198.18.0.0/15")
# IPv6 ranges whose last 32 bits are the IPv4 address that is really reached.
_WRAPPERS = tuple(map(ip_network, ("::/96", "::ffff:0:0/96", "::ffff:0:0:0/96", "64:ff9b::/96")))
# Some versions of Python call these global. The last is Azure's service for its own machines.
_ALSO_LOCAL = tuple(
    map(ip_network, ("192.0.0.0/24", "fec0::/10", "64:ff9b:1::/48", "168.63.129.16/32"))
)
_LOCAL_ENDINGS = (".localhost", ".local", ".localdomain", ".internal", ".lan", ".home.arpa")


@lru_cache(maxsize=4096)
def name_in(host: str) -> str:
    """A host without its port and brackets, read as a browser does: 0x7f.1 is 127.0.0.1."""
    host = host_of(resolve("http://x/", f"http://{host}/") or "") or host
    name = host[1:].partition("]")[0] if host.startswith("[") else host.partition(":")[0]
    return name.rstrip(".").lower()


def name_of(url: str) -> str:
    return name_in(host_of(url))


@lru_cache(maxsize=4096)
def looks_local(name: str) -> bool:
    """By its spelling alone, with no look-up."""
    if address := _address(name):
        return not _is_public(address)
    return "." not in name or name.endswith(_LOCAL_ENDINGS)


@lru_cache(maxsize=4096)
def is_local_answer(answer: str) -> bool:
    """Whether an address that a look-up gave is local."""
    address = _address(answer)
    return address is None or not (_is_public(address) or address in _VPN_STAND_INS)


@lru_cache(maxsize=4096)
def is_loopback(name: str) -> bool:
    address = _address(name)
    return address.is_loopback if address else name.rpartition(".")[2] == "localhost"


def _address(text: str) -> IPv4Address | IPv6Address | None:
    try:
        address = ip_address(text.partition("%")[0])
    except ValueError:
        return None
    if isinstance(address, IPv4Address) or address.is_loopback:
        return address
    if any(address in wrapper for wrapper in _WRAPPERS):
        return IPv4Address(address.packed[-4:])
    return address.sixtofour or address


def _is_public(address: IPv4Address | IPv6Address) -> bool:
    is_special = address.is_multicast or any(address in network for network in _ALSO_LOCAL)
    return address.is_global and not is_special
