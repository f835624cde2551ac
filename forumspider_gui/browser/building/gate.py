"""The only thing that the browser can connect to. It hands each request to the crawl.

Chromium is told that every name and every address is this one loopback port. The crawl's own
client makes the real connection, so the certificate shown here need convince nobody.
"""

import socket
import ssl
import threading
import time
from base64 import b64decode, b64encode
from collections.abc import Callable
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from http.server import BaseHTTPRequestHandler
from itertools import count
from pathlib import Path
from queue import SimpleQueue
from socketserver import ThreadingTCPServer
from tempfile import TemporaryDirectory
from typing import Any
from urllib.parse import unquote

from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec

from forumspider_gui.crawl.scripts.pipe import Message
from forumspider_gui.crawl.scripts.rules import without_cache_buster

LARGEST_REQUEST = 1024 * 1024  # bytes; a query is far smaller, and an upload is no query
_TLS_START = b"\x16"


class Gate(ThreadingTCPServer):
    """Another program that finds the port gets nothing: only admitted addresses are served."""

    daemon_threads = True
    request_queue_size = 128

    def __init__(self, tell: Callable[[Message], None]) -> None:
        super().__init__(("127.0.0.1", 0), _Connection)
        self.port, self.tls = self.server_address[1], _any_certificate()
        self.requests = 0
        self._tell, self._numbers = tell, count(1)
        self._lock = threading.Lock()
        self._admitted: dict[str, str] = {}
        self._waiting: dict[int, SimpleQueue[Message]] = {}
        self._recent: dict[tuple[str, str, bytes], Message] = {}
        self._last_use = time.monotonic()
        threading.Thread(target=self.serve_forever, daemon=True).start()

    @property
    def silence(self) -> float:
        """The seconds for which no request has been under way."""
        with self._lock:
            return 0.0 if self._waiting else time.monotonic() - self._last_use

    def admit(self, url: str, kind: str) -> None:
        with self._lock:
            self._admitted[_key(url)] = kind

    def answer(self, message: Message) -> None:
        with self._lock:
            if waiter := self._waiting.pop(message["id"], None):
                self._last_use = time.monotonic()
                waiter.put(message)

    def forget_answers(self) -> None:
        """After a press, the same request may well have another answer."""
        self._recent = {}

    def clear(self) -> None:
        """The page is done with."""
        with self._lock:
            for waiter in self._waiting.values():
                waiter.put({})
            self._admitted, self._waiting, self._recent = {}, {}, {}

    def ask(self, method: str, url: str, headers: dict[str, str], body: bytes) -> Message:
        """Empty if there is no answer. A page that polls gets its last answer, and so can rest."""
        key, waiter = (method, without_cache_buster(url), body), SimpleQueue[Message]()
        with self._lock:
            kind, recent = self._admitted.get(_key(url)), self._recent
            if kind is None or key in recent:
                return recent.get(key, {})
            number = next(self._numbers)
            self._waiting[number] = waiter
            self.requests += 1
            request = {"id": number, "kind": kind, "method": method, "url": url, "headers": headers}
            self._tell({"event": "request", "body": b64encode(body).decode(), **request})
        answer = waiter.get()
        if kind == "data":
            recent[key] = answer
        return answer

    def handle_error(self, request: object, client_address: object) -> None:
        """The browser hangs up whenever it likes."""


class _Connection(BaseHTTPRequestHandler):
    server: Gate
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def setup(self) -> None:
        self._is_secure = self.request.recv(1, socket.MSG_PEEK) == _TLS_START
        if self._is_secure:
            self.request = self.server.tls.wrap_socket(self.request, server_side=True)
        super().setup()

    def finish(self) -> None:
        with suppress(OSError):
            super().finish()
        self.request.close()

    def do_GET(self) -> None:
        length = int(self.headers.get("Content-Length") or 0)
        answer: Message = {}
        if length <= LARGEST_REQUEST:
            headers = {name.lower(): value for name, value in self.headers.items()}
            answer = self.server.ask(self.command, self._url, headers, self.rfile.read(length))
        if "status" in answer:
            self._reply(answer["status"], answer["headers"], b64decode(answer["body"]))
        else:
            self._reply(502, [("Connection", "close")], b"")

    do_POST = do_GET

    def do_OPTIONS(self) -> None:
        """The request itself is judged when it comes, and its answer says who may read it."""
        asked = self.headers.get("Access-Control-Request-Headers", "")
        fields = {
            "Origin": self.headers.get("Origin", "*"),
            "Headers": asked,
            "Credentials": "true",
        }
        self._reply(200, [(f"Access-Control-Allow-{n}", v) for n, v in fields.items()], b"")

    def log_message(self, format: str, *args: Any) -> None:
        """Addresses may hold secrets."""

    @property
    def _url(self) -> str:
        scheme = "https" if self._is_secure else "http"
        return f"{scheme}://{self.headers.get('Host', '')}{self.path}"

    def _reply(self, status: int, headers: list[tuple[str, str]], body: bytes) -> None:
        self.send_response_only(status)
        for name, value in (*headers, ("Content-Length", str(len(body)))):
            self.send_header(name, " ".join(value.splitlines()))
        self.end_headers()
        self.wfile.write(body)


def _key(url: str) -> str:
    """Qt and Chromium escape an address differently."""
    return unquote(unquote(url.partition("#")[0]))


def _any_certificate() -> ssl.SSLContext:
    key, now = ec.generate_private_key(ec.SECP256R1()), datetime.now(UTC)
    name = x509.Name([x509.NameAttribute(x509.NameOID.COMMON_NAME, "forumspider.invalid")])
    certificate = x509.CertificateBuilder(
        name, name, key.public_key(), x509.random_serial_number(), now, now + timedelta(days=30)
    ).sign(key, hashes.SHA256())
    pem, context = serialization.Encoding.PEM, ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    secret = key.private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
    with TemporaryDirectory() as folder:  # ssl reads keys from files only
        file = Path(folder, "gate.pem")
        file.write_bytes(secret + certificate.public_bytes(pem))
        context.load_cert_chain(file)
    return context
