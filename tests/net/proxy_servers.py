"""An HTTP and a SOCKS5 proxy on loopback. They reach only the test's own servers, by name."""

import base64
import select
import socket
import threading
from contextlib import suppress
from socketserver import StreamRequestHandler, ThreadingTCPServer
from urllib.parse import urlsplit


class _Handler(StreamRequestHandler):
    rbufsize = 0
    disable_nagle_algorithm = True

    def handle(self):
        with suppress(OSError, ValueError, IndexError):
            (self.socks if self.server.proxy.kind == "socks5" else self.http)(self.server.proxy)

    def http(self, proxy):
        if self.connection.recv(1, socket.MSG_PEEK) == b"\5":
            return None
        method, target, _ = self.rfile.readline().decode().split()
        lines = list(iter(lambda: self.rfile.readline().strip(), b""))
        token = base64.b64encode(":".join(proxy.sign_in or ()).encode())
        if proxy.sign_in and b"Proxy-Authorization: Basic " + token not in lines:
            return self.refuse(407)
        url = urlsplit("//" + target if method == "CONNECT" else target)
        if not (upstream := proxy.reach(url.hostname)):
            return self.refuse(403 if url.hostname in proxy.forbidden else 502)
        if method == "CONNECT":
            self.wfile.write(b"HTTP/1.1 200 OK\r\n\r\n")
            return self.relay(upstream)
        path = target.removeprefix(f"http://{url.netloc}")
        kept = [line for line in lines if not line.startswith(b"Proxy-")]
        upstream.sendall(b"\r\n".join([f"GET {path} HTTP/1.0".encode(), *kept, b"", b""]))
        with upstream, upstream.makefile("rb") as reply:
            return self.wfile.write(reply.readline() + b"Connection: close\r\n" + reply.read())

    def refuse(self, status):
        head = f"HTTP/1.1 {status} No\r\nProxy-Status: test; error=x\r\nConnection: close\r\n"
        self.wfile.write(head.encode() + b"Content-Length: 0\r\n\r\n")

    def socks(self, proxy):
        read, write = self.rfile.read, self.wfile.write

        def counted():
            return read(read(1)[0])

        if read(1) != b"\5":
            return write(b"\5\xff\r\n")
        methods = counted()
        if proxy.sign_in and 2 not in methods:
            return write(b"\5\xff")
        write(b"\5\2" if proxy.sign_in else b"\5\0")
        if proxy.sign_in:
            read(1)
            if (counted().decode(), counted().decode()) != proxy.sign_in:
                return write(b"\1\1")
            write(b"\1\0")
        name = counted().decode() if read(4)[3] == 3 else socket.inet_ntoa(read(4))
        read(2)
        upstream = proxy.reach(name)
        code = 0 if upstream else 2 if name in proxy.forbidden else 4
        write(bytes([5, code, 0, 1, 0, 0, 0, 0, 0, 0]))
        return upstream and self.relay(upstream)

    def relay(self, upstream):
        with upstream:
            other = {upstream: self.connection, self.connection: upstream}
            while True:
                for sock in select.select(list(other), [], [])[0]:
                    if not (data := sock.recv(65536)):
                        return
                    other[sock].sendall(data)


class ProxyServer:
    """`sites` has a server for each name, and `asked` every name that was asked for."""

    def __init__(self, kind, sign_in=None):
        self.kind, self.sign_in = kind, sign_in
        self.sites, self.forbidden, self.asked = {}, set(), []
        self._server = ThreadingTCPServer(("127.0.0.1", 0), _Handler)
        self._server.daemon_threads, self._server.proxy = True, self
        self.place = f"127.0.0.1:{self._server.server_address[1]}"
        self.address = f"{kind}://{self.place}"

    def reach(self, name):
        self.asked.append(name)
        if name not in self.sites:
            return None
        upstream = socket.create_connection(self.sites[name].host.split(":"))
        upstream.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        return upstream

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *error):
        self._server.shutdown()
        self._server.server_close()
