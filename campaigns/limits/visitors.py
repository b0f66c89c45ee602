"""Whose allowance the work on this thread comes out of. A host's command has no visitor."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from ipaddress import IPv6Address
from typing import NamedTuple

from django.http import HttpRequest

from campaigns.access import known_browser

_request: ContextVar[HttpRequest | None] = ContextVar("request", default=None)


class Visitor(NamedTuple):
    browser: str
    address: str


@contextmanager
def visited_by(request: HttpRequest) -> Iterator[None]:
    token = _request.set(request)
    try:
        yield
    finally:
        _request.reset(token)


def current_visitor() -> Visitor | None:
    if request := _request.get():
        address = household(request.META.get("REMOTE_ADDR", ""))
        return Visitor(known_browser(request.session), address)
    return None


def household(address: str) -> str:
    """One IPv6 connection has a whole /64 to choose from."""
    if ":" not in address:
        return address
    try:
        parsed = IPv6Address(address)
    except ValueError:
        return address
    return str(parsed.ipv4_mapped or parsed.packed[:8].hex())
