"""A proxy's address, read from what the user or the system gives."""

import re
import unicodedata
from dataclasses import dataclass, field
from urllib.parse import quote, unquote

from forumspider_gui.errors import ForumSpiderError

# Names are always left to a SOCKS proxy to look up, so the two spellings of each mean the same.
_KINDS = {
    "http": "http",
    "https": "https",
    "socks": "socks5",
    "socks5": "socks5",
    "socks5h": "socks5",
    "socks4": "socks4",
    "socks4a": "socks4",
}
_USUAL_PORTS = {"http": 80, "https": 443, "socks5": 1080, "socks4": 1080}
_PARTS = re.compile(r"(?:(\w+)://)?(?:([^:]*)(?::(.*))?@)?([^@]*)", re.DOTALL)
_PLACE = re.compile(r"(?:([\w-]{1,63}(?:\.[\w-]{1,63})*)\.?|\[([0-9a-f:.]+)\])(?::([0-9]{1,5}))?/?")


@dataclass(frozen=True)
class Proxy:
    kind: str  # http, https, socks5 or socks4
    host: str
    port: int
    user: str = ""
    password: str = field(default="", repr=False)

    @property
    def is_socks(self) -> bool:
        return self.kind.startswith("socks")

    @property
    def place(self) -> str:
        return f"[{self.host}]:{self.port}" if ":" in self.host else f"{self.host}:{self.port}"

    @property
    def address(self) -> str:
        """Without the password, so fit to show and to store."""
        user = quote(self.user, safe="") + "@" if self.user else ""
        return f"{self.kind}://{user}{self.place}"

    @property
    def secret_address(self) -> str:
        """With the password, as requests takes it."""
        kind = {"socks5": "socks5h", "socks4": "socks4a"}.get(self.kind, self.kind)
        sign_in = f"{quote(self.user, safe='')}:{quote(self.password, safe='')}@"
        return f"{kind}://{sign_in if self.user else ''}{self.place}"


def read_proxy(text: str, kind: str = "http") -> Proxy:
    """`kind` holds if the text names none. No message quotes it: it may hold a password."""
    parts = _PARTS.fullmatch(text.strip())
    # NFKC undoes the colon and digits of a Chinese keyboard.
    typed = unicodedata.normalize("NFKC", parts[4]).replace("。", ".").lower() if parts else ""
    place = _PLACE.fullmatch(typed)
    if not parts or not place or not 0 < int(place[3] or 1) < 2**16:
        raise ForumSpiderError(
            "The proxy's address needs a name and a port number, such as proxy.example.com:8080."
        )
    kind = _KINDS.get((parts[1] or kind).lower(), "")
    if not kind:
        raise ForumSpiderError(
            "That kind of proxy is not supported: give one that starts with http:// or socks5://."
        )
    port = int(place[3] or _USUAL_PORTS[kind])
    return Proxy(kind, place[1] or place[2], port, unquote(parts[2] or ""), unquote(parts[3] or ""))
