"""Holding requests to the scheme and port of WAINSCOT_URL."""

from urllib.parse import urlsplit

from django.conf import settings
from django.core.exceptions import MiddlewareNotUsed
from django.http import HttpRequest, HttpResponse
from django.http.request import split_domain_port

from wainscot.middleware import Handler
from wainscot.views.errors import wrong_address


def assume_https(get_response: Handler) -> Handler:
    """Behind an https WAINSCOT_URL, a request is secure unless the proxy says that it is not.

    Django assumes the opposite, and would redirect for ever behind a tunnel that says nothing.
    Whoever forges the header gains only a redirect.
    """
    if not settings.SECURE_SSL_REDIRECT:
        raise MiddlewareNotUsed

    def handle(request: HttpRequest) -> HttpResponse:
        plain = request.META.get("HTTP_X_FORWARDED_PROTO") == "http"
        request.META["wsgi.url_scheme"] = "http" if plain else "https"
        if _from_a_page_on_localhost(request):
            # The CSRF check would otherwise take the two schemes for two sites.
            request.META["HTTP_ORIGIN"] = f"https://{request.META['HTTP_HOST']}"
        return get_response(request)

    return handle


def one_address(get_response: Handler) -> Handler:
    """Catch a WAINSCOT_URL with the wrong scheme or port, which would hand out dead links."""

    def handle(request: HttpRequest) -> HttpResponse:
        url, origin = settings.WAINSCOT_URL, request.headers.get("Origin", "")
        if url and origin != url and _host(origin) == _host(url):
            return wrong_address(request, origin)
        return get_response(request)

    return handle


def _from_a_page_on_localhost(request: HttpRequest) -> bool:
    """The host's own browser may go round the proxy."""
    host = request.META.get("HTTP_HOST", "")
    local = split_domain_port(host)[0] in ("localhost", "127.0.0.1", "[::1]")
    return local and request.META.get("HTTP_ORIGIN") == f"http://{host}"


def _host(url: str) -> str | None:
    try:
        return urlsplit(url).hostname
    except ValueError:
        return None
