"""Error pages. A request made by htmx gets the same words as a notice on the page it came from."""

import sys
from typing import Any

from django.conf import settings
from django.core.exceptions import DisallowedHost, RequestDataTooBig
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.utils.cache import add_never_cache_headers
from django.utils.translation import gettext as _

from campaigns import commits, pool
from campaigns.commits import Progress
from campaigns.views.replies import is_htmx, problem
from wainscot import outages
from wainscot.outages import Cause


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    if isinstance(exception, DisallowedHost) and not settings.WAINSCOT_URL:
        message = _("Open Wainscot by its IP address, or a name of letters, digits and hyphens.")
        return _error(request, 400, _("Wrong door"), message)
    if isinstance(exception, DisallowedHost):
        message = _(
            "This Wainscot lives at %(url)s, but was asked for as %(host)s. Open it there. If you "
            "host it, set WAINSCOT_URL to the address in your browser. If those already match, "
            "have your proxy pass on the Host header."
        ) % {"url": settings.WAINSCOT_URL, "host": request.headers.get("Host", "")[:100]}
        return _error(request, 400, _("Wrong door"), message)
    if isinstance(exception, RequestDataTooBig):
        return _error(request, 400, _("Too much to carry"), _("That is too long to send."))
    return _error(request, 400, _("That made no sense"), _("Reload the page and try again."))


def wrong_address(request: HttpRequest, origin: str) -> HttpResponse:
    message = _(
        "This Wainscot lives at %(url)s. Open it there. "
        "If you host it at %(origin)s, start it with WAINSCOT_URL=%(origin)s"
    ) % {"url": settings.WAINSCOT_URL, "origin": origin}
    return _error(request, 403, _("Wrong door"), message)


def forbidden(request: HttpRequest, exception: Exception) -> HttpResponse:
    return _error(request, 403, _("Paws off"), str(exception) or _("That is not yours to change."))


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    message = _(
        "There is nothing here, or this browser has no seat at that table. If you were just "
        "playing, the GM has deleted the campaign or removed your seat. "
        "Ask your GM for the invite link, or open your private link."
    )
    return _error(request, 404, _("Nothing behind this panel"), message)


def server_error(request: HttpRequest) -> HttpResponse:
    """Django calls this while it handles the exception."""
    cause = outages.cause_of(sys.exception())
    if cause is outages.READ_ONLY:
        pool.renew()
    if request.method == "POST":
        return _failed_action(request, cause)
    if cause:
        message = _("This cannot be shown just now: %(cause)s. Try again in a moment.")
        return _error(request, 503, _("Back soon"), message % {"cause": cause.for_players})
    message = _("Something broke on the server. Everything that was shown as done is safe.")
    return _error(request, 500, _("The cat got in"), message)


def _failed_action(request: HttpRequest, cause: Cause | None) -> HttpResponse:
    progress = commits.progress.get()
    cut_short = progress is Progress.UNDER_WAY and cause is not None and not cause.certain
    if progress is Progress.COMMITTED:
        outcome, title = "saved", _("That went through")
        message = _("Saved, but the result cannot be shown yet: %(cause)s.")
    # A page repeats a request that got no answer, and that first try may have gone through.
    elif cut_short or "Wainscot-Repeat" in request.headers:
        outcome, title = "unknown", _("Hard to say")
        message = _("This may not have been saved: %(cause)s. Check before you do it again.")
    else:
        outcome, title = "not-saved", _("That did not go through")
        message = _("Not saved: %(cause)s. Try again, and tell the host if it goes on.")
    message %= {"cause": cause.for_players if cause else _("something broke on the server")}
    response = _error(request, 503 if cause else 500, title, message, **_second_try(request))
    response["Wainscot-Outcome"] = outcome
    add_never_cache_headers(response)
    return response


def _second_try(request: HttpRequest) -> dict[str, Any]:
    """What was typed, with its key, for the page to send again. It cannot hold a file."""
    if request.content_type != "application/x-www-form-urlencoded":
        return {"has_files": True}
    return {"typed": [(name, value) for name, values in request.POST.lists() for value in values]}


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    origin = request.headers.get("Origin", "")
    here = f"{request.scheme}://{request.get_host()}"
    if origin == "null":
        message = _(
            "The browser would not say where this came from. If you host Wainscot behind a proxy, "
            "stop the proxy from setting Referrer-Policy: no-referrer."
        )
    elif origin not in ("", here, settings.WAINSCOT_URL):
        message = _(
            "This came from %(origin)s, which Wainscot does not know as its own address. If you "
            "host it there, behind a proxy or a tunnel, start it with WAINSCOT_URL=%(origin)s"
        ) % {"origin": origin}
    elif settings.CSRF_COOKIE_SECURE and origin != settings.WAINSCOT_URL:
        message = _("Open Wainscot at %(url)s: its cookies only work there.") % {
            "url": settings.WAINSCOT_URL
        }
    else:
        message = _("Wainscot needs cookies to know your seat. Allow them, then reload the page.")
    return _error(request, 403, _("That did not go through"), message)


def _error(
    request: HttpRequest, status: int, title: str, message: str, **more: Any
) -> HttpResponse:
    if is_htmx(request):
        return problem(message, status=status)
    context = {"status": status, "title": title, "message": message, **more}
    return HttpResponse(render_to_string("error.html", context), status=status)
