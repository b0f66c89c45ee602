"""Real Caddy with our Caddyfile, on loopback, with an authority of its own that nothing trusts."""

import socket
import ssl
import subprocess
from contextlib import contextmanager

from tests.support.deploy.files import program
from tests.support.server import CHECKOUT
from tests.support.waiting import until

_ON_LOOPBACK = """admin off
    local_certs
    skip_install_trust
    auto_https disable_redirects
    default_bind 127.0.0.1
    servers {
        protocols h1 h2
    }
"""


class Caddy:
    def __init__(self, folder):
        self.folder = folder
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.port = free.getsockname()[1]
        self.domain = f"localhost:{self.port}"

    @contextmanager
    def in_front_of(self, port, environment):
        ours = (CHECKOUT / "deploy" / "Caddyfile").read_text()
        assert "admin off" in ours
        assert "app:8000" in ours
        local = ours.replace("admin off", _ON_LOOPBACK).replace("app:8000", f"127.0.0.1:{port}")
        (self.folder / "Caddyfile").write_text(local)
        with (self.folder / "log").open("w") as log:
            process = subprocess.Popen(
                [program("caddy"), "run", "--config", "Caddyfile"],
                cwd=self.folder,
                env={"HOME": self.folder, "XDG_DATA_HOME": self.folder, **environment},
                stdout=log,
                stderr=log,
            )
        try:
            until(lambda: process.poll() is not None or self._shakes_hands())
            assert process.poll() is None, self.log()
            yield
        finally:
            process.kill()
            process.wait()

    def log(self):
        return (self.folder / "log").read_text()

    def tls(self):
        root = self.folder / "caddy" / "pki" / "authorities" / "local" / "root.crt"
        return ssl.create_default_context(cafile=root)

    def _shakes_hands(self):
        try:
            with socket.create_connection(("127.0.0.1", self.port), timeout=30) as line:
                self.tls().wrap_socket(line, server_hostname="localhost").close()
        except OSError:
            return False
        return True
