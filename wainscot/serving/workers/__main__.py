"""A worker. Its standard input is its line."""

import os
import socket
import sys
import threading
from contextlib import suppress

from campaigns import addresses
from wainscot.server import Server
from wainscot.serving import stopping


def work(listener: socket.socket, lan_url: str) -> None:
    addresses.lan.url = lan_url
    server = Server()
    threading.Thread(target=_hold_the_line, args=[server], name="line", daemon=True).start()
    server.run([listener])
    stopping.end()


def _hold_the_line(server: Server) -> None:
    with suppress(OSError), socket.socket(fileno=os.dup(sys.stdin.fileno())) as line:
        line.sendall(b".")
        line.recv(1)
    server.stop()


if __name__ == "__main__":
    work(socket.socket(fileno=int(sys.argv[1])), sys.argv[2])
