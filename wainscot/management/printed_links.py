"""Private links for a command to print, with no request to take an address from."""

from argparse import ArgumentParser

from django.conf import settings
from django.urls import reverse

from campaigns.links import issue_link
from campaigns.models import Seat


def add_link_port(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--port", type=int, default=8000, help="for the link, when WAINSCOT_URL is not set"
    )


def printable_link(seat: Seat, port: int) -> str:
    base: str = settings.WAINSCOT_URL or f"http://localhost:{port}"
    return base + reverse("private-link", args=[issue_link(seat)])
