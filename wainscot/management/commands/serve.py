import io
import os
from argparse import ArgumentParser
from typing import Any

import segno
from django.conf import settings
from django.core.management import BaseCommand, CommandError

from wainscot import server
from wainscot.database import locks
from wainscot.management import DJANGO_OPTIONS
from wainscot.management.printed_links import remember_address
from wainscot.serving import housekeeping, open_files, static_files, stopping, worker_limits
from wainscot.serving.network import lan_addresses
from wainscot.terminal import Trusted

EVERY_INTERFACE = "0.0.0.0"
_THIS_COMPUTER = (EVERY_INTERFACE, "127.0.0.1", "localhost", "::", "::1")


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
            worker_limits.check_possible()
        open_files.allow_many()
        host = host or (EVERY_INTERFACE if lan else "127.0.0.1")
        with (
            stopping.until_stopped(),
            server.listen(host, port) as listener,
            housekeeping.around_serving(),
        ):
            if not settings.DEBUG:
                with locks.maintenance():
                    static_files.collect()
            # The environment is all that a worker inherits.
            if workers > 1:
                os.environ["WAINSCOT_POOL_SIZE"] = str(worker_limits.pool_size(workers))
            port = listener.getsockname()[1]
            lan_urls = lan_urls_of(host, port) if lan else []
            os.environ["WAINSCOT_LAN_URL"] = lan_urls[0] if lan_urls else ""
            remember_address(_url(host, port))
            greeting = self.greeting(host, port, lan=lan, lan_urls=lan_urls)
            self.stdout.write(Trusted(f"{greeting}\n"))
            server.run(listener, workers)
        stopping.end()

    def greeting(self, host: str, port: int, *, lan: bool, lan_urls: list[str]) -> str:
        lines = [f"Wainscot is running at {_url(host, port)}/"]
        if settings.WAINSCOT_URL:
            lines.append(f"Everyone opens it at {settings.WAINSCOT_URL}/")
            if lan:
                lines.append(self._qr_code(settings.WAINSCOT_URL))
        elif not lan:
            phones = "" if host == EVERY_INTERFACE else "For phones in the room, add --lan. "
            lines.append(f"{phones}For remote friends, set WAINSCOT_URL.")
        elif lan_urls:
            lines += [f"Phones on this network open {lan_urls[0]}/", self._qr_code(lan_urls[0])]
            lines += [f"If that fails, try {url}/" for url in lan_urls[1:]]
        else:
            lines.append("This computer is on no network, so phones cannot reach it.")
        lines.append(f"Its data is in {settings.WAINSCOT_DATA_DIR}. Stop it with Ctrl-C.")
        return "\n".join(lines)

    def _qr_code(self, url: str) -> str:
        drawn = io.StringIO()
        # Block characters draw it at half the size, where the terminal has them.
        compact = (self.stdout.encoding or "").lower().startswith("utf")
        segno.make_qr(url).terminal(drawn, border=2, compact=compact)
        return drawn.getvalue()


def _url(host: str, port: int) -> str:
    name = "localhost" if host in _THIS_COMPUTER else host
    return f"http://[{name}]:{port}" if ":" in name else f"http://{name}:{port}"


def lan_urls_of(host: str, port: int) -> list[str]:
    """The addresses that phones might reach, likeliest first. Invite links use the first."""
    return [_url(each, port) for each in (lan_addresses() if host in _THIS_COMPUTER else [host])]
