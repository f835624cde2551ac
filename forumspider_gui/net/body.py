"""Read a reply's body: whole, decompressed and within a limit, or not at all."""

import zlib

from urllib3 import BaseHTTPResponse

CHUNK_BYTES = 64 * 1024
# Real replies have one gzip member, rarely two. Each further one costs a copy of the rest.
GZIP_MEMBERS = 32

_GZIP_MARK = b"\x1f\x8b"
_NOT_ASKED_FOR = {"br", "zstd", "compress"}


def read_body(response: BaseHTTPResponse, limit: int) -> bytes:
    """The body, or its start if it is longer than `limit`: the caller compares the length.

    Raises EOFError or urllib3's errors if it is cut short, and zlib.error if it is damaged.
    """
    received = bytearray()
    # urllib3 would decompress, but takes a compressed stream that stops early for a whole one.
    for chunk in response.stream(CHUNK_BYTES, decode_content=False):
        received += chunk
        if len(received) > limit:
            return bytes(received)
    body = bytes(received)
    if not body and "Content-Length" not in response.headers and not _is_chunked(response):
        raise EOFError("the connection closed in or just after the headers")
    for coding in reversed(response.headers.get("Content-Encoding", "").lower().split(",")):
        if 0 < len(body) <= limit:
            body = _decompress(body, coding.strip(), limit)
    return body


def _is_chunked(response: BaseHTTPResponse) -> bool:
    return "chunked" in response.headers.get("Transfer-Encoding", "").lower()


def _decompress(data: bytes, coding: str, limit: int) -> bytes:
    if coding in _NOT_ASKED_FOR:
        raise zlib.error(f"compressed with {coding}")
    if coding == "deflate":
        try:
            return _inflate(data, zlib.MAX_WBITS, limit)
        except zlib.error:  # some servers leave the zlib header out
            return _inflate(data, -zlib.MAX_WBITS, limit)
    if coding in ("gzip", "x-gzip") and data.startswith(_GZIP_MARK):
        return _inflate(data, 16 + zlib.MAX_WBITS, limit)
    # Misconfigured servers put a charset here, or claim gzip and send plain text.
    return data


def _inflate(data: bytes, window: int, limit: int) -> bytes:
    body = b""
    for _ in range(GZIP_MEMBERS):
        stream = zlib.decompressobj(window)
        body += stream.decompress(data, limit + 1 - len(body))
        if len(body) > limit:
            return body
        if not stream.eof:
            raise EOFError("the compressed stream stops early")
        data = stream.unused_data
        if not data.startswith(_GZIP_MARK):
            return body
    raise zlib.error("too many gzip members")
