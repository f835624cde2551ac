"""The loopback server through which all the sample sites are reached."""

import os
import socket
import sys
import threading
from contextlib import suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from socketserver import ThreadingTCPServer
from typing import Any, Self
from urllib.parse import urlsplit

from forumspider_gui.demo import sites
from forumspider_gui.demo.addresses import SAMPLE_HOST, SAMPLE_HOSTS
from forumspider_gui.demo.days import checked_day
from forumspider_gui.demo.reply import Reply, refusal
from forumspider_gui.demo.validators import conditional

# Many crawls' worth, yet a server left running does not grow.
LOG_LENGTH = 5000
# `close` waits for one such interval.
POLL_SECONDS = 0.05


class SampleServer:
    """Serves the sample sites on 127.0.0.1, as a proxy for `SAMPLE_HOSTS` alone.

    The port is claimed at once, and OSError is raised if it is taken. Port 0 takes a free one.
    A request made directly, not as to a proxy, reaches the forum.
    The sites are as they stand on `day`, which counts from 1 and may be set while serving.
    `log` holds the latest requests as path and query, oldest first, and `answered` holds them
    as whole address and status.
    """

    def __init__(self, day: int = 1, *, port: int = 0) -> None:
        self._listener = _Listener(port, checked_day(day))
        self._thread: threading.Thread | None = None
        self.port: int = self._listener.server_address[1]
        self.origin = f"http://127.0.0.1:{self.port}"
        self.forum_url = f"{self.origin}/forum/"
        self.log = self._listener.log
        self.answered = self._listener.answered

    @property
    def day(self) -> int:
        return self._listener.day

    @day.setter
    def day(self, day: int) -> None:
        self._listener.day = checked_day(day)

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


class _Listener(ThreadingTCPServer):
    """Not an HTTPServer, which looks up its own name and can stall for seconds offline."""

    daemon_threads = True
    # On Windows this option would let two servers share one port.
    allow_reuse_address = os.name != "nt"
    request_queue_size = 64

    def __init__(self, port: int, day: int) -> None:
        self.day = day
        self.log: list[str] = []
        self.answered: list[tuple[str, int]] = []
        self._connections: set[socket.socket] = set()
        self._lock = threading.Lock()
        super().__init__(("127.0.0.1", port), _Handler)

    def record(self, host: str, target: str, status: int) -> None:
        with self._lock:
            self.log.append(target)
            self.answered.append((f"http://{host}{target}", status))
            del self.log[:-LOG_LENGTH], self.answered[:-LOG_LENGTH]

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
        if reply.status != HTTPStatus.NOT_MODIFIED:
            self.send_header("Content-Type", reply.content_type)
            self.send_header("Content-Length", str(len(reply.body)))
        optional = {"Location": reply.location, "ETag": reply.etag, "Last-Modified": reply.modified}
        for name, value in optional.items():
            if value:
                self.send_header(name, value)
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
        host = target.netloc.lower().removesuffix(":80")
        if not target.scheme and not host:
            host = SAMPLE_HOST
        elif target.scheme != "http" or host not in SAMPLE_HOSTS:
            return refusal(HTTPStatus.MISDIRECTED_REQUEST)
        reply = sites.answer(host, target.path, target.query, self.server.day)
        reply = conditional(reply, self.headers)
        asked = f"{target.path}?{target.query}" if target.query else target.path
        self.server.record(host, asked, reply.status.value)
        return reply

    def log_message(self, format: str, *args: Any) -> None:
        """Stay quiet: standard error belongs to the crawl's progress."""
