"""Serves a generated forum on loopback."""

import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler
from socketserver import ThreadingTCPServer


class _Server(ThreadingTCPServer):
    daemon_threads = True
    request_queue_size = 64

    def __init__(self, forum):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.forum = forum
        self.origin = f"http://127.0.0.1:{self.server_address[1]}"
        self.log = []


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.log.append(self.path)
        status, headers, body = self.server.forum.respond(self.path)
        # `send_response` would add the real date beside the forum's own.
        self.send_response_only(status)
        for name, value in (headers | {"Content-Length": len(body)}).items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)


@contextmanager
def serve(forum):
    """Yield a running server with `origin`, and `log`, the paths and queries asked of it."""
    with _Server(forum) as server:
        thread = threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True)
        thread.start()
        try:
            yield server
        finally:
            server.shutdown()
            thread.join()
