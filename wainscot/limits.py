"""Middleware that holds each request to the limits of its route."""

from contextlib import ExitStack
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _

from campaigns.limits import rates
from campaigns.limits.heavy_work import heavy_work
from campaigns.limits.refusals import NotNow, error_reply
from campaigns.limits.visitors import visited_by
from exchange.files import MEGABYTE
from wainscot import bodies
from wainscot.middleware import Handler

# Their views do the counting, and show a refusal in the form.
PLAIN_FORMS = {"home", "demo", "import-campaign", "join", "knock", "private-link"}
UPLOADS = {"import", "upload-picture"}
LOOKUPS = {
    "export",
    "print-cards",
    "print-own-cards",
    "print-party",
    "print-sheet",
    "search-journal",
}
_UNTIL_ANSWERED = "wainscot.until_answered"


class BodyLimits:
    """It goes by the stated length, and comes before the CSRF check, which reads the body."""

    def __init__(self, get_response: Handler) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        length, path = request.META.get("CONTENT_LENGTH") or "", request.path_info
        if str(length).isdecimal() and bodies.is_too_large(int(length), path):
            message = _("That is too large to send: the limit here is %(limit)s MB.")
            limit = f"{bodies.largest_at(path) / MEGABYTE:.3g}"
            return error_reply(request, 413, _("Too much to carry"), message % {"limit": limit})
        if "HTTP_TRANSFER_ENCODING" in request.META:
            message = _(
                "Not read: that came without its length. If you host Wainscot behind a proxy or "
                "a tunnel, stop it from sending requests in chunks."
            )
            return error_reply(request, 411, _("That did not go through"), message)
        return self.get_response(request)


class RateLimits:
    """It comes after the CSRF check, so that another site cannot spend a visitor's changes."""

    def __init__(self, get_response: Handler) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        with visited_by(request), ExitStack() as request.META[_UNTIL_ANSWERED]:
            return self.get_response(request)

    def process_view(self, request: HttpRequest, *view: Any) -> HttpResponse | None:
        route = request.resolver_match and request.resolver_match.url_name
        try:
            if route in LOOKUPS:
                rates.LOOKUPS.spend()
            elif request.method == "POST" and route in UPLOADS:
                rates.UPLOADS.spend()
                request.META[_UNTIL_ANSWERED].enter_context(heavy_work())
            elif request.method == "POST" and route not in PLAIN_FORMS:
                rates.ACTIONS.spend()
        except NotNow as refusal:
            return _not_now(request, refusal)
        return None

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        return _not_now(request, error) if isinstance(error, NotNow) else None


def _not_now(request: HttpRequest, refusal: NotNow) -> HttpResponse:
    return refusal.stamp(error_reply(request, refusal.status, _("Not so fast"), str(refusal)))
