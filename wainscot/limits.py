"""Holding each request to the limits of its route."""

from collections.abc import Callable
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.utils.translation import gettext as _

from campaigns.limits import rates
from campaigns.limits.refusals import NotNow
from campaigns.limits.visitors import visited_by
from campaigns.views.replies import is_htmx, problem
from wainscot.middleware import Handler


class RateLimits:
    def __init__(self, get_response: Handler) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        with visited_by(request):
            return self.get_response(request)

    def process_view(
        self, request: HttpRequest, view: Callable[..., HttpResponse], args: Any, kwargs: Any
    ) -> HttpResponse | None:
        try:
            if request.method == "POST":
                rates.ACTIONS.spend()
        except NotNow as refusal:
            return self.process_exception(request, refusal)
        return None

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if not isinstance(error, NotNow):
            return None
        response = _refuse(request, error.status, _("Not so fast"), str(error))
        response["Retry-After"] = error.seconds
        return response


def _refuse(request: HttpRequest, status: int, title: str, message: str) -> HttpResponse:
    if is_htmx(request):
        return problem(message, status=status)
    page = render_to_string("error.html", {"status": status, "title": title, "message": message})
    return HttpResponse(page, status=status)


class BodyLimits:
    """It goes by the stated length, and comes before the CSRF check, which reads the body."""

    def __init__(self, get_response: Handler) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        length = request.headers.get("Content-Length", "")
        if length.isdecimal() and int(length) > 26 * 1024 * 1024:
            return _refuse(request, 413, _("Too much to carry"), _("That is too long to send."))
        return self.get_response(request)
