"""Reading what a request asks for, and the replies that many views share."""

from typing import Any, Self

from django import forms
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import render
from django.template.loader import render_to_string
from django_htmx.http import HttpResponseClientRedirect

from campaigns.limits.rates import NotNow
from campaigns.live.updates import Watch
from campaigns.tokens import digest
from rules.outcomes import Refusal

# The status of a reply to a request that a form or the rules refused.
REFUSED = 422


def watch_of(request: HttpRequest) -> Watch:
    """The regions and version that the requesting page shows, so the reply can update them."""
    headers = request.headers
    return Watch.parse(headers.get("Wainscot-Regions", ""), headers.get("Wainscot-Since", ""))


def action_key(request: HttpRequest) -> str:
    """The random key by which a repeat of this request is recognised."""
    return "".join(filter(str.isalnum, request.POST.get("action_key", "")))[:64]


def digest_of(request: HttpRequest) -> str:
    """A hash of what the request asks for, without its dice, which a repeat may not have."""
    asked = sorted(item for item in request.POST.lists() if not item[0].startswith("dice_"))
    return digest(ascii([request.path, asked]))


def problem(message: str, *, status: int = REFUSED) -> HttpResponse:
    """An error notice, shown on the page that sent the request."""
    notice = render_to_string("notices.html#problem_reply", {"message": message})
    return HttpResponse(notice, status=status, headers={"Wainscot-Explained": "true"})


def error_reply(
    request: HttpRequest, status: int, title: str, message: str, **more: Any
) -> HttpResponse:
    """A notice for an htmx request, and an error page for any other."""
    if request.htmx:  # type: ignore[attr-defined]
        return problem(message, status=status)
    context = {"status": status, "title": title, "message": message, **more}
    return HttpResponse(render_to_string("error.html", context), status=status)


def go_to(request: HttpRequest, url: str) -> HttpResponse:
    """A redirect that works for htmx requests too."""
    if request.htmx:  # type: ignore[attr-defined]
        return HttpResponseClientRedirect(url)
    return HttpResponseRedirect(url)


class Attempt:
    """Catches a refusal and adds it to the form, so the page comes back with what was typed.

    It is for plain forms, which are answered with a whole page and not with a notice.
    """

    def __init__(self, form: forms.Form, field: str | None = None) -> None:
        self.form, self.field = form, field
        self.refusal: Refusal | NotNow | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: object, error: BaseException | None, traceback: object) -> bool:
        if not isinstance(error, Refusal | NotNow):
            return False
        self.refusal = error
        self.form.add_error(self.field, str(error))
        return True

    def page(self, request: HttpRequest, template: str, **context: Any) -> HttpResponse:
        context = {"form": self.form} | context
        has_errors = any(each.errors for each in context.values() if isinstance(each, forms.Form))
        page = render(request, template, context, status=REFUSED if has_errors else 200)
        return self.refusal.apply_to(page) if isinstance(self.refusal, NotNow) else page
