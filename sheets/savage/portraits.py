"""A mouse's drawn portrait, made from the colours of its fur and its cloak."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import path, reverse
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from campaigns.registry import Feature
from rules.savage.background import Cloak, Fur
from rules.savage.mouse import Mouse

NO_CLOAK = "none"


def portrait_of(mouse: Mouse) -> str:
    cloak = mouse.background.cloak if mouse.is_cloaked else NO_CLOAK
    return reverse("savage:portrait", args=[mouse.background.fur, cloak])


@require_safe
@cache_control(public=True, max_age=7 * 24 * 60 * 60)
def portrait(request: HttpRequest, fur: str, cloak: str) -> HttpResponse:
    if fur not in tuple(Fur) or cloak not in (*Cloak, NO_CLOAK):
        raise Http404
    return render(request, "savage/portrait.svg", {"fur": fur, "cloak": cloak}, "image/svg+xml")


FEATURE = Feature(urls=[path("portraits/<slug:fur>/<slug:cloak>.svg", portrait, name="portrait")])
