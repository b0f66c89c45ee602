"""Whoever reads a link can take a seat, so links stay out of logs, caches and search engines."""

import logging
import re
from collections.abc import Callable

from django.http import HttpRequest, HttpResponse
from django.utils.cache import add_never_cache_headers

_LINK_PATHS = ("/join/", "/seat/")
# Even part of a token. The pages under a campaign's own seat/ have shorter names.
_IN_A_PATH = re.compile(r"((?:join|seat)(?:/|%2F))[\w-]{8,}", re.IGNORECASE)
# As an exception might quote one. Names in code of that length seldom mix their cases.
_ALONE = re.compile(r"(?<![\w-])(?=[\w-]*[A-Z])(?=[\w-]*[a-z])[\w-]{24}(?![\w-])")


class Formatter(logging.Formatter):
    """A formatter, because a filter would not see the traceback."""

    def format(self, record: logging.LogRecord) -> str:
        return _ALONE.sub("[hidden]", _IN_A_PATH.sub(r"\1[hidden]", super().format(record)))


def unlisted(
    get_response: Callable[[HttpRequest], HttpResponse],
) -> Callable[[HttpRequest], HttpResponse]:
    """Middleware, so that it covers a link's redirects, refusals and errors as well as its page."""

    def handle(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        if request.path.startswith(_LINK_PATHS):
            response["X-Robots-Tag"] = "noindex, nofollow"
            add_never_cache_headers(response)
        return response

    return handle
