"""Answers to htmx requests."""

from typing import Any

from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.template.loader import render_to_string
from django_htmx.http import HttpResponseClientRedirect
from django_htmx.middleware import HtmxDetails

from campaigns.live.updates import Watch
from campaigns.tokens import digest

REFUSED = 422


def is_htmx(request: HttpRequest) -> bool:
    return bool(HtmxDetails(request))


def watch_of(request: HttpRequest) -> Watch:
    """What the asking page shows, so that the reply can bring it up to date."""
    headers = request.headers
    return Watch.parse(headers.get("Wainscot-Regions", ""), headers.get("Wainscot-Since", ""))


def action_key(request: HttpRequest) -> str:
    return "".join(filter(str.isalnum, request.POST.get("action_key", "")))[:64]


def digest_of(request: HttpRequest) -> str:
    """What the request asks for. Dice are left out: a repeat may come before or after them."""
    asked = sorted(item for item in request.POST.lists() if not item[0].startswith("dice_"))
    return digest(ascii([request.path, asked]))


def problem(message: str, *, status: int = REFUSED) -> HttpResponse:
    """A notice on the page that asked."""
    notice = render_to_string("campaigns/replies/problem.html", {"message": message})
    return HttpResponse(notice, status=status, headers={"Wainscot-Explained": "true"})


def error_reply(
    request: HttpRequest, status: int, title: str, message: str, **more: Any
) -> HttpResponse:
    """A notice for htmx, and otherwise a page."""
    if is_htmx(request):
        return problem(message, status=status)
    context = {"status": status, "title": title, "message": message, **more}
    return HttpResponse(render_to_string("error.html", context), status=status)


def go_to(request: HttpRequest, url: str) -> HttpResponse:
    return HttpResponseClientRedirect(url) if is_htmx(request) else HttpResponseRedirect(url)
