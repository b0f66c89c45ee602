"""What the sheets of Savage Mouse Guard bring to the table."""

from types import SimpleNamespace

from campaigns.registry import Feature
from rules.savage import (
    advancement,
    attacks,
    bennies,
    creation,
    derived,
    requirements,
    sizes,
    traits,
    trials,
)
from rules.savage.catalogue import animals, armour, edges, hindrances, weapons
from rules.savage.fights import deck
from rules.savage.harm import INCAPACITATED, Spot
from rules.savage.mouse import MOST_FATIGUE
from rules.savage.rolls import TARGET, as_facts, total_of
from sheets.furniture import own_tab
from sheets.savage import dropped, recap
from sheets.savage.documents import portrait_of
from sheets.savage.regions import Patrol, Sheet
from sheets.words import MICE

# What templates may ask of the rules, as `savage.NAME`.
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
    trials=trials,
)

FEATURE = Feature(
    tabs=[own_tab(MICE, "rat")],
    regions=[Sheet(), Patrol()],
    wording=[f"savage/events/{topic}.html" for topic in ("rolls", "harm", "mouse")],
    places={"sheet-more": "savage/places/sheet_more.html"},
    recap=recap.SECTIONS,
    deletables=dropped.DELETABLES,
    template_helpers={"savage": _HELPERS},
)
