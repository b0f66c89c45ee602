"""The replies to requests that are turned away."""

from django.conf import settings
from django.core.exceptions import DisallowedHost, RequestDataTooBig
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _

from campaigns.access import NoSeat
from campaigns.replies import error_reply
from sheets.lost_seats import no_seat


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    if isinstance(exception, DisallowedHost) and not settings.WAINSCOT_URL:
        message = _("Open Wainscot by its IP address, or a name of letters, digits and hyphens.")
        return error_reply(request, 400, _("Wrong door"), message)
    if isinstance(exception, DisallowedHost):
        message = _(
            "This Wainscot lives at %(url)s, but was asked for as %(host)s. Open it there. If you "
            "host it, set WAINSCOT_URL to the address in your browser. If those already match, "
            "have your proxy pass on the Host header."
        ) % {"url": settings.WAINSCOT_URL, "host": request.headers.get("Host", "")[:100]}
        return error_reply(request, 400, _("Wrong door"), message)
    if isinstance(exception, RequestDataTooBig):
        return error_reply(request, 400, _("Too much to carry"), _("That is too long to send."))
    return error_reply(request, 400, _("That made no sense"), _("Reload the page and try again."))


def wrong_address(request: HttpRequest, origin: str) -> HttpResponse:
    message = _(
        "This Wainscot lives at %(url)s. Open it there. "
        "If you host it at %(origin)s, start it with WAINSCOT_URL=%(origin)s"
    ) % {"url": settings.WAINSCOT_URL, "origin": origin}
    return error_reply(request, 403, _("Wrong door"), message)


def forbidden(request: HttpRequest, exception: Exception) -> HttpResponse:
    return error_reply(
        request, 403, _("Paws off"), str(exception) or _("That is not yours to change.")
    )


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    if isinstance(exception, NoSeat) and request.resolver_match:
        return no_seat(request, request.resolver_match.kwargs["slug"])
    message = _(
        "There is nothing here, or this browser has no seat at that table. If you were just "
        "playing, the GM has deleted the campaign or removed your seat. "
        "Ask your GM for the invite link, or open your private link."
    )
    return error_reply(request, 404, _("Nothing behind this panel"), message)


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
    return error_reply(request, 403, _("That did not go through"), message)
