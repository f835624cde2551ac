"""A make-believe internet. Names and addresses are looked up in tables, and every connection ends
at a loopback server that the test has started, so nothing is ever sent anywhere else."""

import errno
import socket

PUBLIC, OTHER_PUBLIC = "93.184.216.34", "93.184.216.35"


class Internet:
    """`names` gives each name's answers, or a function for them. `dialled` has every attempt."""

    def __init__(self, monkeypatch):
        self.names, self.asked, self.dialled = {}, [], []
        self.servers = {}  # by address: a server of the test, or the error to raise
        self.is_cut = False
        real_connect, real_socket = socket.socket.connect, socket.socket.__init__

        def connect(sock, address):
            self.dialled.append(address[0])
            if self.is_cut:
                raise OSError(errno.ENETUNREACH, "Network is unreachable")
            server = self.servers.get(address[0], ConnectionRefusedError())
            if isinstance(server, OSError):
                raise server
            real_connect(sock, ("127.0.0.1", int(server.host.rpartition(":")[2])))

        def make(sock, family=-1, *rest, **options):
            real_socket(
                sock, socket.AF_INET if family == socket.AF_INET6 else family, *rest, **options
            )

        monkeypatch.setattr(socket, "getaddrinfo", self._look_up)
        monkeypatch.setattr(socket.socket, "connect", connect)
        monkeypatch.setattr(socket.socket, "__init__", make)

    def add(self, name, address, server):
        self.names[name], self.servers[address] = [address], server

    def _look_up(self, name, port, *_, **__):
        self.asked.append(name)
        is_number = ":" in name or name.replace(".", "").isdecimal()
        answers = [name] if is_number else None if self.is_cut else self.names.get(name)
        if not answers:
            raise socket.gaierror(socket.EAI_NONAME, "Name or service not known")
        answers = answers() if callable(answers) else answers
        return [(socket.AF_INET, socket.SOCK_STREAM, 6, "", (each, port)) for each in answers]
