"""What Mouse Guard's sheets bring to the table."""

from dataclasses import replace
from types import SimpleNamespace

from django.utils.translation import gettext_lazy as _

from campaigns.registry import Feature
from rules.mouseguard import arms, chances, conditions, pools, spending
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
from sheets.mouseguard.forms.trials import OBSTACLES, USUAL_OBSTACLE
from sheets.mouseguard.portraits import portrait_of
from sheets.mouseguard.regions import Patrol, Sheet
from sheets.mouseguard.struck_off import DELETABLES
from sheets.mouseguard.views.base import tag_of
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
    OBSTACLES=OBSTACLES,
    QUESTIONS=QUESTIONS,
    SKILLS=SKILLS,
    Sixes=Sixes,
    TOP_LEVEL=TOP_LEVEL,
    TRAITS=TRAITS,
    USUAL_OBSTACLE=USUAL_OBSTACLE,
    WISES=WISES,
    WiseMark=WiseMark,
    arms=arms,
    building=building,
    chances=chances,
    choices=choices,
    conditions=conditions,
    pools=pools,
    portrait_of=portrait_of,
    spending=spending,
    tag_of=tag_of,
)

FEATURE = Feature(
    tabs=[own_tab(WORDS, "shield")],
    regions=[Sheet(), Patrol()],
    wording=["mouseguard/events/tests.html", "mouseguard/events/sheet.html"],
    places={
        "party-more": "mouseguard/parts/sixes.html",
        "sheet-more": "mouseguard/sheet/more.html",
    },
    deletables=DELETABLES,
    template_helpers={"mouseguard": _HELPERS},
)
