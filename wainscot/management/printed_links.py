"""Private links for a command to print, with no request to take an address from."""

from argparse import ArgumentParser
from contextlib import suppress
from pathlib import Path

from django.conf import settings
from django.urls import reverse

from campaigns.links import issue_link
from campaigns.models import Seat
from wainscot.management.finding import name_of


def add_link_port(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--port",
        type=int,
        help="for the link, when WAINSCOT_URL is not set; default: where Wainscot last served",
    )


def remember_address(local_url: str) -> None:
    """Note where `serve` is serving, for later links. A full disk must not stop it starting."""
    with suppress(OSError):
        _address_file().write_text(settings.WAINSCOT_URL or local_url, encoding="utf-8")


def printable_link(seat: Seat, port: int | None) -> str:
    base: str = settings.WAINSCOT_URL or (f"http://localhost:{port}" if port else _last_address())
    return base + reverse("private-link", args=[issue_link(seat)])


def offer_link(seat: Seat, port: int | None) -> str:
    """A new link to a GM's seat, under a line that says what it gives."""
    gives = "can play" if seat.campaign.solo else "becomes the GM of"
    heading = f"Whoever opens this link {gives} {name_of(seat.campaign)}:"
    return f"{heading}\n{printable_link(seat, port)}"


def _last_address() -> str:
    with suppress(OSError):
        if address := _address_file().read_text(encoding="utf-8"):
            return address
    return "http://localhost:8000"


def _address_file() -> Path:
    folder: Path = settings.WAINSCOT_DATA_DIR
    return folder / "address"
