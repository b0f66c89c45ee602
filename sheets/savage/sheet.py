"""A mouse's sheet: its tab, its live region, and what templates may ask of the rules."""

from types import SimpleNamespace
from typing import Any

from campaigns.live.regions import Audience
from campaigns.registry import Feature
from campaigns.state import CampaignState
from rules.savage import (
    advancement,
    attacks,
    bennies,
    creation,
    derived,
    requirements,
    sizes,
    trait_rolls,
    traits,
)
from rules.savage.catalogue import animals, armour, edges, hindrances, weapons
from rules.savage.fights import deck
from rules.savage.harm import INCAPACITATED, Spot
from rules.savage.mouse import MOST_FATIGUE
from rules.savage.rolls import TARGET, as_facts, total_of
from sheets.documents.views import SheetRegion
from sheets.games import MICE, own_tab
from sheets.savage.documents import SHEETS, fight_of
from sheets.savage.portraits import portrait_of


class Sheet(SheetRegion):
    sheets = SHEETS
    template = "savage/sheet.html#sheet_region"

    def context(self, state: CampaignState, audience: Audience, subject: str) -> dict[str, Any]:
        context = super().context(state, audience, subject)
        return context | {"targets": fight_of(state, context["member"]).standing}


# Templates use these as `savage.NAME`.
_HELPERS = SimpleNamespace(
    ARMOUR=armour.ARMOUR,
    EDGES=edges.EDGES,
    EDGE_GROUPS=edges.GROUPS,
    HINDRANCES=hindrances.HINDRANCES,
    INCAPACITATED=INCAPACITATED,
    KINDS=animals.KINDS,
    MAJOR=hindrances.MAJOR,
    MINOR=hindrances.MINOR,
    MOST_FATIGUE=MOST_FATIGUE,
    TARGET=TARGET,
    WEAPONS=weapons.WEAPONS,
    Attribute=traits.Attribute,
    Derived=traits.Derived,
    Skill=traits.Skill,
    Spot=Spot,
    advancement=advancement,
    as_facts=as_facts,
    attacks=attacks,
    bennies=bennies,
    creation=creation,
    deck=deck,
    derived=derived,
    lacking=requirements.lacking,
    portrait_of=portrait_of,
    sizes=sizes,
    total_of=total_of,
    trait_rolls=trait_rolls,
)

FEATURE = Feature(
    tabs=[own_tab(MICE, "rat")], regions=[Sheet()], template_helpers={"savage": _HELPERS}
)
