from collections.abc import Callable
from typing import TypeAlias
from urllib.parse import urlsplit

from django.conf import settings
from django.http import HttpRequest, HttpResponse

from wainscot.errors import wrong_address

Handler: TypeAlias = Callable[[HttpRequest], HttpResponse]


def one_address(get_response: Handler) -> Handler:
    """Catch a WAINSCOT_URL with the wrong scheme or port, which would hand out dead links."""

    def handle(request: HttpRequest) -> HttpResponse:
        url, origin = settings.WAINSCOT_URL, request.headers.get("Origin", "")
        if url and origin != url and _host(origin) == _host(url):
            return wrong_address(request, origin)
        return get_response(request)

    return handle


def only_utf8(get_response: Handler) -> Handler:
    """Another charset could bring in half a surrogate pair, which no database can store."""

    def handle(request: HttpRequest) -> HttpResponse:
        request.encoding = "utf-8"
        return get_response(request)

    return handle


def _host(url: str) -> str | None:
    try:
        return urlsplit(url).hostname
    except ValueError:
        return None
