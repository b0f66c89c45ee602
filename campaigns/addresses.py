"""The address at which other people can reach this server."""

from contextlib import suppress
from dataclasses import dataclass
from enum import StrEnum
from ipaddress import ip_address
from typing import NamedTuple
from urllib.parse import urlsplit

import segno
from django.conf import settings
from django.http import HttpRequest
from markupsafe import Markup


class Reach(StrEnum):
    """From where an address can be opened."""

    ANYWHERE = "anywhere"
    NETWORK = "network"
    THIS_COMPUTER = "this-computer"


class Address(NamedTuple):
    url: str
    reach: Reach


@dataclass
class Lan:
    """This computer's address on the local network. `serve --lan` fills it in."""

    url: str = ""


lan = Lan()


def shareable(request: HttpRequest, path: str) -> Address:
    """The best address for a link that is passed on to other people."""
    here = f"{request.scheme}://{request.get_host()}"
    if _reach(here) is Reach.THIS_COMPUTER:
        here = lan.url or here
    base = settings.WAINSCOT_URL or here
    return Address(base + path, _reach(base))


def qr_code(url: str, title: str) -> Markup:
    code = segno.make_qr(url)
    return Markup(code.svg_inline(omitsize=True, light="#fff", svgclass="qr", title=title))


def _reach(url: str) -> Reach:
    host = urlsplit(url).hostname or ""
    with suppress(ValueError):
        ip = ip_address(host)
        if ip.is_loopback or ip.is_unspecified:
            return Reach.THIS_COMPUTER
        return Reach.ANYWHERE if ip.is_global else Reach.NETWORK
    if host == "localhost" or host.endswith(".localhost"):
        return Reach.THIS_COMPUTER
    return Reach.NETWORK if host.endswith(".local") or "." not in host else Reach.ANYWHERE
