"""What Mausritter's sheets bring to the table."""

from collections.abc import Collection
from dataclasses import replace
from types import SimpleNamespace

from django.utils.translation import gettext, gettext_lazy

from campaigns.registry import Feature, Summary
from rules.mausritter import bank, levels, looks, packing, saves, swords, wear
from rules.mausritter.inventory import PURSE_HOLDS
from rules.mausritter.scores import ATTRIBUTES, Stat
from rules.mausritter.slots import Place
from sheets.furniture import own_tab
from sheets.mausritter import display, drawings, labels, models, recap
from sheets.mausritter.party import party_in
from sheets.mausritter.regions import PartyView, Sheet
from sheets.words import MICE


def summarise(character_ids: Collection[int]) -> dict[int, Summary]:
    def line(row: models.Mouse) -> str:
        level = gettext("Level %(level)s") % {"level": row.level}
        fate = "" if row.str_current else gettext("dead")
        return " · ".join(filter(None, [row.background, level, fate]))

    mice = models.Mouse.objects.filter(character__in=character_ids)
    return {
        row.character_id: Summary(drawings.portrait_of(row), line(row), dead=not row.str_current)
        for row in mice
    }


WORDS = replace(
    MICE,
    create=gettext_lazy("Roll a mouse"),
    welcome=gettext_lazy("You have a seat. Now you need a mouse: the dice do most of it."),
)

_TOPICS = ("cards", "mouse", "creation", "fights", "magic", "money", "followers")

# What templates may ask of the rules, as `mausritter.NAME`.
_HELPERS = SimpleNamespace(
    ATTRIBUTES=ATTRIBUTES,
    PURSE_HOLDS=PURSE_HOLDS,
    Place=Place,
    Stat=Stat,
    area=display.area,
    bank=bank,
    cell=display.cell,
    drawing=drawings.drawing,
    hindrances=saves.hindrances,
    labels=labels,
    laid=display.laid,
    left_behind=display.left_behind,
    levels=levels,
    looks=looks,
    portrait_of=drawings.portrait_of,
    shown=display.shown,
    swords=swords,
    taken=packing.taken,
    wear=wear,
)

FEATURE = Feature(
    tabs=[own_tab(WORDS, "rat")],
    regions=[Sheet(), PartyView()],
    wording=[f"mausritter/events/{topic}.html" for topic in _TOPICS],
    recap=recap.SECTIONS,
    played_by=lambda state, seat: [party_in(state).stash.thing],
    template_helpers={"mausritter": _HELPERS},
)
