"""A small loopback web server for tests."""

import threading
import time
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


class Handler(BaseHTTPRequestHandler):
    """What a callable page is given. It calls `reply`, writes to `wfile`, or returns HTML."""

    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_GET(self):
        site = self.server.site
        with site.lock:
            site.log.append(self.path)
            site.times.append(time.monotonic())
        page = site.pages.get(self.path)
        if callable(page):
            page = page(self)
            if page is None:
                return
        if page is None:
            self.reply("Not found", status=404)
        else:
            self.reply(page)

    def reply(self, body=b"", status=200, headers=None):
        """Send a whole reply. A header given as None is left out."""
        kinds = {"css": "text/css", "txt": "text/plain"}
        kind = kinds.get(self.path.partition("?")[0].rpartition(".")[2], "text/html")
        if isinstance(body, str):
            body, kind = body.encode(), kind + "; charset=utf-8"
        usual = {"Content-Type": kind, "Content-Length": len(body), "Date": self.date_time_string()}
        self.send_response_only(status)
        for name, value in (usual | (headers or {})).items():
            if value is not None:
                self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)

    def handle(self):
        with suppress(OSError):  # many tests hang up on purpose
            super().handle()

    def log_message(self, *arguments):
        pass


def answer(body=b"", status=200, headers=None):
    """A page with its own status or headers."""
    return lambda handler: handler.reply(body, status, headers)


def redirect(location, status=302):
    return answer(status=status, headers={"Location": location})


class Server:
    """Serves `pages`, by path and query, and 404 for the rest. `tls` is a server's SSLContext.

    `log` has the requested paths and `times` their arrivals. A page that must hang waits for
    `stopping`.
    """

    def __init__(self, tls=None):
        self.pages = {}
        self.log = []
        self.times = []
        self.lock = threading.Lock()
        self.stopping = threading.Event()
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self._server.site = self
        self._server.socket.listen(64)
        if tls:
            self._server.socket = tls.wrap_socket(self._server.socket, server_side=True)
        self.host = f"127.0.0.1:{self._server.server_port}"
        self.origin = f"{'https' if tls else 'http'}://{self.host}"

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *error):
        self.stopping.set()
        self._server.shutdown()
        self._server.server_close()
