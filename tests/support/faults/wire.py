"""A relay on loopback between a server and its PostgreSQL, which can go wrong on cue."""

import socket
import socketserver
import threading
from contextlib import suppress
from select import select


class Wire(socketserver.ThreadingTCPServer):
    daemon_threads = True
    request_queue_size = 64

    def __init__(self, database_port):
        super().__init__(("127.0.0.1", 0), _Line)
        self.database_port = database_port
        self.port = self.server_address[1]
        self.listeners = []
        # "before" or "after": where to cut the commit of the action with each key.
        self.cuts = {}

    def __enter__(self):
        threading.Thread(target=self.serve_forever, daemon=True).start()
        return self

    def __exit__(self, *exception):
        self.shutdown()
        self.server_close()

    def silence_listeners(self):
        """Their lines stay open and carry nothing, as when a firewall forgets a connection."""
        for line in self.listeners:
            line.silent = True


class _Line(socketserver.BaseRequestHandler):
    silent = asked_to_listen = False
    doom = None

    def handle(self):
        address = ("127.0.0.1", self.server.database_port)
        with suppress(OSError), socket.create_connection(address) as database:
            for end in (self.request, database):
                end.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            while self._carry(database):
                pass

    def _carry(self, database):
        source = select([self.request, database], [], [])[0][0]
        data = source.recv(2**16)
        if self._is_cut(data, "after" if source is database else "before"):
            return False
        if not self.silent:
            (self.request if source is database else database).sendall(data)
        if self.asked_to_listen:
            self.server.listeners.append(self)
        self.asked_to_listen = source is self.request and b"LISTEN " in data
        return bool(data)

    def _is_cut(self, data, moment):
        for key in [key for key in list(self.server.cuts) if key.encode() in data]:
            self.doom = self.server.cuts.pop(key)
        # The word is both the request and, once it is done, the answer.
        return moment == self.doom and b"COMMIT\0" in data
