"""Counting each request against the rate for its route."""

from contextlib import ExitStack
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _

from campaigns.limits import rates
from campaigns.limits.heavy_work import heavy_work
from campaigns.limits.rates import NotNow, visited_by
from campaigns.replies import error_reply
from wainscot.middleware import Handler

# These routes' views count for themselves, so that they can show a refusal in the form.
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


class RateLimits:
    """Runs after the CSRF check, so that another site cannot use up a visitor's allowance."""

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
    return refusal.apply_to(error_reply(request, refusal.status, _("Not so fast"), str(refusal)))
