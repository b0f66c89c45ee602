"""What Mouse Guard's sheets bring to the table."""

from dataclasses import replace
from types import SimpleNamespace

from django.utils.translation import gettext_lazy as _

from campaigns.registry import Furniture
from rules.mouseguard import arms, chances, conditions, spending
from rules.mouseguard.conflicts.weapons import ARMOUR, CARRIED
from rules.mouseguard.ranks import GRANTS
from rules.mouseguard.recruitment import building, choices
from rules.mouseguard.recruitment.questions import QUESTIONS
from rules.mouseguard.recruitment.suggestions import WISES
from rules.mouseguard.settings import Sixes
from rules.mouseguard.skills import NAMES, SKILLS, Ability
from rules.mouseguard.traits import TOP_LEVEL, TRAITS
from rules.mouseguard.wises import WiseMark
from sheets.furniture import own_tab
from sheets.mouseguard.portraits import portrait_of
from sheets.mouseguard.regions import Patrol, Sheet
from sheets.words import MICE

WORDS = replace(
    MICE,
    create=_("Recruit a mouse"),
    welcome=_("You have a seat. Now the Guard needs a recruit."),
)

# What templates may ask of the rules, as `mouseguard.NAME`.
_HELPERS = SimpleNamespace(
    ARMOUR=ARMOUR,
    Ability=Ability,
    CARRIED=CARRIED,
    GRANTS=GRANTS,
    NAMES=NAMES,
    QUESTIONS=QUESTIONS,
    SKILLS=SKILLS,
    Sixes=Sixes,
    TOP_LEVEL=TOP_LEVEL,
    TRAITS=TRAITS,
    WISES=WISES,
    WiseMark=WiseMark,
    arms=arms,
    building=building,
    chances=chances,
    choices=choices,
    conditions=conditions,
    portrait_of=portrait_of,
    spending=spending,
)

FURNITURE = Furniture(
    tabs=[own_tab(WORDS, "shield")],
    regions=[Sheet(), Patrol()],
    wording=["mouseguard/events/tests.html", "mouseguard/events/sheet.html"],
    template_helpers={"mouseguard": _HELPERS},
)
