"""Whoever reads a link can take a seat, so links stay out of caches and search engines."""

from django.http import HttpRequest, HttpResponse
from django.utils.cache import add_never_cache_headers

from wainscot.middleware import Handler

_LINK_PATHS = ("/join/", "/seat/")


def unlisted(get_response: Handler) -> Handler:
    """Middleware, so that it covers a link's redirects, refusals and errors as well as its page."""

    def handle(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        if request.path.startswith(_LINK_PATHS):
            response["X-Robots-Tag"] = "noindex, nofollow"
            add_never_cache_headers(response)
        return response

    return handle
