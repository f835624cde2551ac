"""Read a sitemap: when its pages were last changed, and which other sitemaps it names."""

import zlib
from dataclasses import dataclass, field

from lxml import etree

LARGEST = 50 * 2**20  # bytes, unpacked: the protocol's own limit
_GZIP = b"\x1f\x8b"


@dataclass(frozen=True)
class Sitemap:
    pages: dict[str, str] = field(default_factory=dict)  # each address's lastmod, as written
    sitemaps: tuple[str, ...] = ()


def read_sitemap(body: bytes) -> Sitemap:
    """Anything else reads as an empty one."""
    parser = etree.XMLParser(resolve_entities=False, no_network=True, recover=True)
    try:
        if body.startswith(_GZIP):
            body = zlib.decompressobj(zlib.MAX_WBITS | 16).decompress(body, LARGEST)
        root = etree.fromstring(body.lstrip(), parser)
    except (zlib.error, etree.XMLSyntaxError):
        return Sitemap()
    if root is None:
        return Sitemap()
    dated = (
        ((entry.findtext("{*}loc") or "").strip(), (entry.findtext("{*}lastmod") or "").strip())
        for entry in root.iterfind("{*}url")
    )
    named = ((entry.text or "").strip() for entry in root.iterfind("{*}sitemap/{*}loc"))
    return Sitemap({url: day for url, day in dated if url and day}, tuple(filter(None, named)))
