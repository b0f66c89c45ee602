"""Mausritter's parts, gathered for registration."""

from collections.abc import Collection
from types import SimpleNamespace

from django.utils.translation import gettext, gettext_lazy

from campaigns.registry import Furniture, Game, Summary, Tab
from rules.mausritter import levels, looks, packing, saves
from rules.mausritter.inventory import PURSE_HOLDS
from rules.mausritter.scores import ATTRIBUTES, Stat
from rules.mausritter.slots import Place
from sheets.mausritter import display, drawings, labels, models
from sheets.mausritter.recruiting import set_table
from sheets.mausritter.regions import PartyView, Sheet
from sheets.mausritter.urls import urlpatterns


def summarise(character_ids: Collection[int]) -> dict[int, Summary]:
    def line(row: models.Mouse) -> str:
        level = gettext("Level %(level)s") % {"level": row.level}
        return " · ".join(filter(None, [row.background, level]))

    mice = models.Mouse.objects.filter(character__in=character_ids)
    return {row.character_id: Summary(drawings.portrait_of(row), line(row)) for row in mice}


# What templates may ask of the rules, as `mausritter.NAME`.
_HELPERS = SimpleNamespace(
    ATTRIBUTES=ATTRIBUTES,
    PURSE_HOLDS=PURSE_HOLDS,
    Place=Place,
    Stat=Stat,
    cell=display.cell,
    drawing=drawings.drawing,
    hindrances=saves.hindrances,
    labels=labels,
    levels=levels,
    looks=looks,
    portrait_of=drawings.portrait_of,
    shown=display.shown,
    taken=packing.taken,
)

MAUSRITTER = Game(
    key="mausritter",
    name="Mausritter",
    furniture=Furniture(
        tabs=[
            Tab("my-character", gettext_lazy("Mouse"), "rat", lambda seat: not seat.is_gm),
        ],
        regions=[Sheet(), PartyView()],
        wording=[f"mausritter/events/{topic}.html" for topic in ("cards", "mouse", "creation")],
        template_helpers={"mausritter": _HELPERS},
    ),
    urls=urlpatterns,
    set_table=set_table,
    summarise=summarise,
)
