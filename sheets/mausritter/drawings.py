"""Card drawings and portraits."""

from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple
from xml.etree import ElementTree

from django.contrib.staticfiles import finders
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.templatetags.static import static
from django.urls import path, reverse
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from campaigns.registry import Feature
from rules.mausritter import looks
from rules.mausritter.backgrounds import Species
from sheets.mausritter import models

FALLBACK = "parcel"
_SPRITES = ("weapons", "gear", "goods", "treasure", "spells", "conditions")


class Drawing(NamedTuple):
    url: str
    width: int
    height: int


@cache
def drawings() -> dict[str, Drawing]:
    """Every drawing by its key, as read from the sprite files."""
    found = {}
    for sprite in _SPRITES:
        name = f"mausritter/drawings/{sprite}.svg"
        for symbol in ElementTree.parse(Path(str(finders.find(name)))).getroot():
            key, (_, _, width, height) = symbol.attrib["id"], symbol.attrib["viewBox"].split()
            found[key] = Drawing(f"{static(name)}#{key}", int(width), int(height))
    return found


def drawing(key: str) -> Drawing:
    return drawings().get(key) or drawings()[FALLBACK]


@lru_cache(maxsize=1024)
def portrait_url(colour: str, pattern: str, detail: str) -> str:
    return reverse("mausritter:portrait", args=[colour, pattern, detail or "plain"])


def portrait_of(row: models.Mouse) -> str:
    """Its address. Empty for a beetle, a rat or a warband, which shows a card drawing instead."""
    return portrait_url(row.colour, row.pattern, row.detail) if row.species == Species.MOUSE else ""


@require_safe
@cache_control(public=True, max_age=7 * 24 * 60 * 60)
def portrait(request: HttpRequest, colour: str, pattern: str, detail: str) -> HttpResponse:
    known = colour in looks.COLOURS and pattern in looks.PATTERNS
    if not known or detail not in ("plain", *looks.DETAILS):
        raise Http404
    context = {"colour": colour, "pattern": pattern, "detail": detail}
    return render(request, "mausritter/portrait/portrait.svg", context, "image/svg+xml")


FEATURE = Feature(
    urls=[
        path("portraits/<slug:colour>/<slug:pattern>/<slug:detail>.svg", portrait, name="portrait")
    ]
)
