"""Card drawings and portraits."""

from functools import cache
from pathlib import Path
from typing import NamedTuple
from xml.etree import ElementTree

from django.contrib.staticfiles import finders
from django.templatetags.static import static
from django.urls import reverse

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
    """Every drawing by its key. The sprites themselves are the list."""
    found = {}
    for sprite in _SPRITES:
        name = f"mausritter/drawings/{sprite}.svg"
        for symbol in ElementTree.parse(Path(str(finders.find(name)))).getroot():
            key, (_, _, width, height) = symbol.attrib["id"], symbol.attrib["viewBox"].split()
            found[key] = Drawing(f"{static(name)}#{key}", int(width), int(height))
    return found


def drawing(key: str) -> Drawing:
    return drawings().get(key) or drawings()[FALLBACK]


def portrait_url(colour: str, pattern: str, detail: str) -> str:
    return reverse("mausritter:portrait", args=[colour, pattern, detail or "plain"])


def portrait_of(row: models.Mouse) -> str:
    """Empty for a beetle, a rat or a warband, which shows a card drawing instead."""
    return portrait_url(row.colour, row.pattern, row.detail) if row.species == Species.MOUSE else ""
