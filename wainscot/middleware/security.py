"""Guards that Django's own middleware lacks: the public address, charsets and links' privacy."""

from urllib.parse import urlsplit

from django.conf import settings
from django.core.exceptions import MiddlewareNotUsed
from django.http import HttpRequest, HttpResponse
from django.http.request import split_domain_port
from django.utils.cache import add_never_cache_headers

from wainscot.middleware import Handler
from wainscot.views.errors import wrong_address

_LINK_PATHS = ("/join/", "/seat/")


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
    """Refuse the right host at another scheme or port: WAINSCOT_URL would give dead links."""

    def handle(request: HttpRequest) -> HttpResponse:
        url, origin = settings.WAINSCOT_URL, request.headers.get("Origin", "")
        if url and origin != url and _host(origin) == _host(url):
            return wrong_address(request, origin)
        return get_response(request)

    return handle


def _from_a_page_on_localhost(request: HttpRequest) -> bool:
    """Whether it comes from the host's own browser, bypassing the proxy."""
    host = request.META.get("HTTP_HOST", "")
    local = split_domain_port(host)[0] in ("localhost", "127.0.0.1", "[::1]")
    return local and request.META.get("HTTP_ORIGIN") == f"http://{host}"


def _host(url: str) -> str | None:
    try:
        return urlsplit(url).hostname
    except ValueError:
        return None


def only_utf8(get_response: Handler) -> Handler:
    """Ignore a stated charset: it could bring in half a surrogate pair, which cannot be stored."""

    def handle(request: HttpRequest) -> HttpResponse:
        request.encoding = "utf-8"
        return get_response(request)

    return handle


def unlisted(get_response: Handler) -> Handler:
    """Keep links out of caches and search engines, since whoever reads one can take a seat.

    As middleware, it covers a link's redirects, refusals and errors as well as its page.
    """

    def handle(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        if request.path.startswith(_LINK_PATHS):
            response["X-Robots-Tag"] = "noindex, nofollow"
            add_never_cache_headers(response)
        return response

    return handle
