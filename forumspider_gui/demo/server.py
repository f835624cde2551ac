"""The loopback server that hands each request to the sample site it is for."""

import os
import socket
import sys
import threading
from contextlib import suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from socketserver import ThreadingTCPServer
from typing import Any, Self
from urllib.parse import parse_qsl, urlsplit

from forumspider_gui import about
from forumspider_gui.demo.forum import routes as forum
from forumspider_gui.demo.reply import Reply, redirect, refusal

# Crawls are stored under this name, so they outlive the port. No `.invalid` name ever resolves.
SAMPLE_HOST = "sample.forumspider.invalid"
SAMPLE_FORUM_URL = f"http://{SAMPLE_HOST}/forum/"

# Many crawls' worth, yet a server left running does not grow.
LOG_LENGTH = 5000
# `close` waits for one such interval.
POLL_SECONDS = 0.05


class SampleServer:
    """Serves the sample sites on 127.0.0.1, directly or as a proxy for `SAMPLE_HOST` alone.

    The port is claimed at once, and OSError is raised if it is taken. Port 0 takes a free one.
    `log` holds the latest requests as path and query, oldest first.
    """

    def __init__(self, port: int = 0) -> None:
        self._listener = _Listener(port)
        self._thread: threading.Thread | None = None
        self.port: int = self._listener.server_address[1]
        self.origin = f"http://127.0.0.1:{self.port}"
        self.forum_url = f"{self.origin}/forum/"
        self.log = self._listener.log

    def start(self) -> Self:
        if self._thread is None:
            self._thread = threading.Thread(
                target=self._listener.serve_forever,
                args=(POLL_SECONDS,),
                name="sample-server",
                daemon=True,
            )
            self._thread.start()
        return self

    def close(self) -> None:
        if self._thread is not None:
            self._listener.shutdown()
            self._thread.join()
            self._thread = None
        self._listener.server_close()

    def __enter__(self) -> Self:
        return self.start()

    def __exit__(self, *exception: object) -> None:
        self.close()


def _answer(path: str, query: str) -> Reply:
    if path == "/robots.txt":
        rules = about.resource("sample", "robots.txt").read_bytes()
        return Reply(rules, content_type="text/plain; charset=utf-8")
    if path in ("", "/", "/forum"):
        return redirect("/forum/")
    if path.startswith("/forum/"):
        return forum.answer(path, dict(parse_qsl(query)))
    return refusal(HTTPStatus.NOT_FOUND)


class _Listener(ThreadingTCPServer):
    """Not an HTTPServer, which looks up its own name and can stall for seconds offline."""

    daemon_threads = True
    # On Windows this option would let two servers share one port.
    allow_reuse_address = os.name != "nt"
    request_queue_size = 64

    def __init__(self, port: int) -> None:
        self.log: list[str] = []
        self._connections: set[socket.socket] = set()
        self._lock = threading.Lock()
        super().__init__(("127.0.0.1", port), _Handler)

    def record(self, target: str) -> None:
        with self._lock:
            self.log.append(target)
            del self.log[:-LOG_LENGTH]

    def process_request(self, request: Any, client_address: Any) -> None:
        with self._lock:
            self._connections.add(request)
        super().process_request(request, client_address)

    def close_request(self, request: Any) -> None:
        with self._lock:
            self._connections.discard(request)
        super().close_request(request)

    def server_close(self) -> None:
        super().server_close()
        # A connection that is kept alive would otherwise go on answering.
        with self._lock:
            for connection in self._connections:
                with suppress(OSError):
                    connection.shutdown(socket.SHUT_RDWR)

    def handle_error(self, request: Any, client_address: Any) -> None:
        # A crawl that is stopped hangs up mid-reply, which deserves no traceback.
        if not isinstance(sys.exception(), ConnectionError):
            super().handle_error(request, client_address)


class _Handler(BaseHTTPRequestHandler):
    server: _Listener
    protocol_version = "HTTP/1.1"
    # Headers and body are written apart, and Nagle's algorithm would hold the body for 40 ms.
    disable_nagle_algorithm = True

    def do_GET(self) -> None:
        reply = self._reply()
        self.send_response(reply.status)
        self.send_header("Content-Type", reply.content_type)
        self.send_header("Content-Length", str(len(reply.body)))
        if reply.location:
            self.send_header("Location", reply.location)
        self.end_headers()
        if self.command != "HEAD":
            self.wfile.write(reply.body)

    do_HEAD = do_GET

    def do_POST(self) -> None:
        self.send_error(HTTPStatus.FORBIDDEN, explain="The sample sites can only be read")

    def _reply(self) -> Reply:
        try:
            target = urlsplit(self.path)
        except ValueError:
            return refusal(HTTPStatus.BAD_REQUEST)
        named = (target.scheme, target.netloc.lower().removesuffix(":80"))
        if named not in (("", ""), ("http", SAMPLE_HOST)):
            return refusal(HTTPStatus.MISDIRECTED_REQUEST)
        self.server.record(f"{target.path}?{target.query}" if target.query else target.path)
        return _answer(target.path, target.query)

    def log_message(self, format: str, *args: Any) -> None:
        """Stay quiet: standard error belongs to the crawl's progress."""
