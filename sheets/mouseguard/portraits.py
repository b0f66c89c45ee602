"""A mouse's portrait, drawn from its fur, its cloak and its weapon."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import path, reverse
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from campaigns.registry import Feature
from rules.mouseguard.conflicts.weapons import CARRIED, key_of
from rules.mouseguard.guard import Fur, Guard
from rules.mouseguard.recruitment.choices import CLOAKS

NONE = "none"
_CLOAKS = tuple(colour.lower() for colour in CLOAKS)
_WEAPONS = tuple(weapon.key for weapon in CARRIED)


def portrait_of(guard: Guard) -> str:
    """The portrait's address. A cloak of an unknown colour is drawn in the first of `CLOAKS`."""
    words = guard.cloak.lower().split()
    cloak = next((word for word in words if word in _CLOAKS), _CLOAKS[0] if words else NONE)
    weapon = key_of(guard.weapon, CARRIED) or NONE
    return reverse("mouseguard:portrait", args=[guard.fur, cloak, weapon])


@require_safe
@cache_control(public=True, max_age=7 * 24 * 60 * 60)
def portrait(request: HttpRequest, fur: str, cloak: str, weapon: str) -> HttpResponse:
    if fur not in tuple(Fur) or cloak not in (NONE, *_CLOAKS) or weapon not in (NONE, *_WEAPONS):
        raise Http404
    context = {"fur": fur, "cloak": cloak, "weapon": weapon}
    return render(request, "mouseguard/portrait.svg", context, "image/svg+xml")


FEATURE = Feature(
    urls=[path("portraits/<slug:fur>/<slug:cloak>/<slug:weapon>.svg", portrait, name="portrait")]
)
