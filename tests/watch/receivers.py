"""A mail server and a webhook on loopback, which keep what they are sent."""

import json
import threading
from base64 import b64decode
from contextlib import contextmanager, suppress
from email import message_from_bytes, policy
from http.server import BaseHTTPRequestHandler
from socketserver import StreamRequestHandler, TCPServer

PASSWORD = "s3cret pass"


class _Mail(StreamRequestHandler):
    def handle(self):
        with suppress(OSError):
            self._say("220 ready")
            while line := self.rfile.readline().decode():
                verb = line.split()[0].upper()
                self._say(getattr(self, f"_on_{verb}", lambda _: "250 ok")(line.strip()))
                if verb == "STARTTLS":
                    self.request = self.server.tls.wrap_socket(self.request, server_side=True)
                    self.setup()
        self.request.close()

    def _say(self, words):
        self.wfile.write(f"{words}\r\n".encode())

    def _on_EHLO(self, _):
        return "250-hello\r\n" + "250-STARTTLS\r\n" * bool(self.server.tls) + "250 AUTH PLAIN"

    def _on_STARTTLS(self, _):
        return "220 go on"

    def _on_AUTH(self, line):
        password = b64decode(line.split()[2]).decode().split("\0")[2]
        self.server.passwords.append(password)
        return "235 ok" if password == PASSWORD else f"535 {password} is wrong"

    def _on_DATA(self, _):
        if self.server.status != 200:
            return "451 try later"
        self._say("354 go on")
        raw = b"".join(iter(self.rfile.readline, b".\r\n"))
        self.server.received.append(message_from_bytes(raw, policy=policy.default))
        return "250 taken"


class _Hook(BaseHTTPRequestHandler):
    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.keys.append(self.headers["Idempotency-Key"])
        if self.server.status == 200:
            self.server.received.append(body)
        self.send_response(self.server.status)
        self.send_header("Location", "/elsewhere")
        self.end_headers()
        self.wfile.write(json.dumps(self.server.answer).encode())

    def log_message(self, *_):
        pass


@contextmanager
def _serving(handler):
    with TCPServer(("127.0.0.1", 0), handler) as server:
        server.port = server.server_address[1]
        server.url = f"http://127.0.0.1:{server.port}/hook/T0PSECRET"
        server.received, server.passwords, server.keys = [], [], []
        server.status, server.answer, server.tls = 200, {"errcode": 0}, None
        threading.Thread(target=server.serve_forever, args=(0.005,), daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()


def mail_server():
    return _serving(_Mail)


def webhook_server():
    return _serving(_Hook)
