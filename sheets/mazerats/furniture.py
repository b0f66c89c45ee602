"""What the sheets of Maze Rats bring to the table."""

from types import SimpleNamespace

from django.utils.translation import gettext_lazy as _

from campaigns.registry import Feature, Words
from rules.mazerats import checks, expedition, market, rests, tallies
from sheets.documents.regions import PartyRegion, SheetRegion
from sheets.furniture import own_tab
from sheets.mazerats import drawings, labels, recap, struck_off
from sheets.mazerats.stored import SHEETS, face_url

WORDS = Words(
    one=_("Adventurer"),
    everyone=_("All adventurers"),
    none_yet=_("No adventurers yet"),
    create=_("Make an adventurer"),
    keep=_("Keep this adventurer"),
    bring=_("Bring an adventurer"),
    import_one=_("Import an adventurer"),
    welcome=_("You have a seat. Now you need an adventurer."),
)


class Sheet(SheetRegion):
    sheets = SHEETS
    template = "mazerats/sheet/sheet.html"


class PartyView(PartyRegion):
    sheets = SHEETS
    template = "mazerats/party/party.html"


# What templates may ask of the rules, as `mazerats.NAME`.
_HELPERS = SimpleNamespace(
    WARES=market.WARES,
    checks=checks,
    drawings=drawings,
    expedition=expedition,
    face_url=face_url,
    labels=labels,
    rests=rests,
    tallies=tallies,
)

FEATURE = Feature(
    tabs=[own_tab(WORDS, "swords")],
    regions=[Sheet(), PartyView()],
    wording=[f"mazerats/events/{topic}.html" for topic in ("rolls", "harm", "gear", "growth")],
    places={"sheet-more": "mazerats/sheet/more.html"},
    deletables=struck_off.DELETABLES,
    recap=recap.SECTIONS,
    template_helpers={"mazerats": _HELPERS},
)
