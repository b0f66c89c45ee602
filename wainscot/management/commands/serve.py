import errno
import io
import socket
from argparse import ArgumentParser
from typing import Any

import segno
from django.conf import settings
from django.core.management import BaseCommand, CommandError

from campaigns import addresses
from wainscot.database import locks
from wainscot.management import DJANGO_OPTIONS
from wainscot.server import Server
from wainscot.serving import daily_round, housekeeping, open_files, stopping
from wainscot.serving.network import lan_addresses
from wainscot.serving.workers import sharing
from wainscot.serving.workers.crew import Crew

EVERY_INTERFACE = "0.0.0.0"


class Command(BaseCommand):
    help = "Run the table: bring the database up to date, then serve until Ctrl-C."
    suppressed_base_arguments = DJANGO_OPTIONS

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--port", type=int, default=8000, help="default: 8000")
        parser.add_argument("--host", help="the address to listen on; default: 127.0.0.1")
        parser.add_argument(
            "--lan", action="store_true", help="let phones on this network in, and show a QR code"
        )
        parser.add_argument(
            "--workers",
            type=int,
            default=settings.WAINSCOT_WORKERS,
            help="how many processes serve, on PostgreSQL; default: WAINSCOT_WORKERS, or 1",
        )

    def handle(
        self, *, port: int, host: str | None, lan: bool, workers: int, **options: Any
    ) -> None:
        if workers < 1:
            raise CommandError("--workers must be 1 or more.")
        if workers > 1:
            sharing.check_possible()
        open_files.allow_many()
        host = host or (EVERY_INTERFACE if lan else "127.0.0.1")
        advice = "Stop that one, or set WAINSCOT_DATA_DIR to another folder."
        with (
            stopping.until_stopped(),
            locks.sole_use_of_sqlite(advice=advice),
            _listen(host, port) as listener,
        ):
            housekeeping.prepare()
            greeting = self.greeting(host, listener.getsockname()[1], lan=lan)
            if workers == 1:
                server = Server()
                self._open(greeting)
                server.run([listener])
                housekeeping.close_up()
            else:
                with Crew(listener, pool_size=sharing.pool_size(workers)) as crew:
                    crew.start(workers)
                    self._open(greeting)
                    crew.keep_up()
        stopping.end()

    def greeting(self, host: str, port: int, *, lan: bool) -> str:
        """With `lan`, this also chooses the address that invitations will use."""
        name = "localhost" if host in (EVERY_INTERFACE, "127.0.0.1", "::", "::1") else host
        name = f"[{name}]" if ":" in name else name
        lines = [f"Wainscot is running at http://{name}:{port}/"]
        if settings.WAINSCOT_URL:
            lines.append(f"Everyone opens it at {settings.WAINSCOT_URL}/")
            if lan:
                lines.append(self._qr_code(settings.WAINSCOT_URL))
        elif not lan:
            phones = "" if host == EVERY_INTERFACE else "For phones in the room, add --lan. "
            lines.append(f"{phones}For remote friends, set WAINSCOT_URL.")
        elif urls := [f"http://{address}:{port}" for address in lan_addresses()]:
            addresses.lan.url = urls[0]
            lines += [f"Phones on this network open {urls[0]}/", self._qr_code(urls[0])]
            lines += [f"If that fails, try {url}/" for url in urls[1:]]
        else:
            lines.append("This computer is on no network, so phones cannot reach it.")
        lines.append(f"Its data is in {settings.WAINSCOT_DATA_DIR}. Stop it with Ctrl-C.")
        return "\n".join(lines)

    def _open(self, greeting: str) -> None:
        daily_round.start()
        self.stdout.write(greeting)
        self.stdout.flush()

    def _qr_code(self, url: str) -> str:
        drawn = io.StringIO()
        # Block characters draw it at half the size, where the terminal has them.
        compact = (self.stdout.encoding or "").lower().startswith("utf")
        segno.make_qr(url).terminal(drawn, border=2, compact=compact)
        return drawn.getvalue()


def _listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family, backlog=2048)
    except (OSError, OverflowError) as error:
        taken = getattr(error, "errno", None) == errno.EADDRINUSE
        message = (
            f"Port {port} is taken by another program. Choose another with --port."
            if taken
            else f"Cannot listen on {host}, port {port}: {error}\nCheck --host and --port."
        )
        raise CommandError(message) from error
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener
