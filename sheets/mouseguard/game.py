"""Mouse Guard, put together from its features."""

from dataclasses import replace
from types import SimpleNamespace

from django.utils.translation import gettext_lazy as _

from campaigns.registry import Feature
from rules.mouseguard import chances, conditions, pools, spending
from rules.mouseguard.conflicts.weapons import ARMOUR, CARRIED, weapon_named
from rules.mouseguard.ranks import GRANTS
from rules.mouseguard.recruitment import choices
from rules.mouseguard.recruitment.building import TOP_STARTING_RATING
from rules.mouseguard.recruitment.questions import QUESTIONS
from rules.mouseguard.recruitment.suggestions import WISES
from rules.mouseguard.settings import Sixes
from rules.mouseguard.skills import NAMES, SKILLS, Ability
from rules.mouseguard.traits import TOP_LEVEL, TRAITS
from rules.mouseguard.wises import WiseMark
from sheets.documents.game import document_game
from sheets.games import MICE, own_tab
from sheets.mouseguard import details, portraits, recruitment, rolls, sheet, traits
from sheets.mouseguard.gm import rewards, seasons, turns, weather, winter
from sheets.mouseguard.gm.conflicts import actions, board, disposition, scripts, teams
from sheets.mouseguard.gm.demo import SAMPLE
from sheets.mouseguard.gm.store import CONFLICT, YEAR
from sheets.mouseguard.portraits import portrait_of
from sheets.mouseguard.rolls import OBSTACLES, USUAL_OBSTACLE
from sheets.mouseguard.store import SETTINGS, SHEETS, TURN
from sheets.mouseguard.traits import tag_of

WORDS = replace(
    MICE,
    create=_("Recruit a mouse"),
    welcome=_("You have a seat. Now the Guard needs a recruit."),
)

# Templates use these as `mouseguard.NAME`.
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
    TOP_STARTING_RATING=TOP_STARTING_RATING,
    TRAITS=TRAITS,
    USUAL_OBSTACLE=USUAL_OBSTACLE,
    WISES=WISES,
    WiseMark=WiseMark,
    chances=chances,
    choices=choices,
    conditions=conditions,
    pools=pools,
    portrait_of=portrait_of,
    spending=spending,
    tag_of=tag_of,
    weapon_named=weapon_named,
)

GAME = document_game(
    name="Mouse Guard",
    blurb=_("Cloaked mice on patrol, with pools of dice and scripted conflicts."),
    words=WORDS,
    sheets=SHEETS,
    on_the_table=[SETTINGS, CONFLICT, TURN, YEAR],
    # Features that share a place on a page stand there in this order.
    features=[
        Feature(tabs=[own_tab(WORDS, "shield")], template_helpers={"mouseguard": _HELPERS}),
        recruitment.FEATURE,
        sheet.FEATURE,
        details.FEATURE,
        rolls.FEATURE,
        traits.FEATURE,
        portraits.FEATURE,
        turns.FEATURE,
        rewards.FEATURE,
        seasons.FEATURE,
        weather.FEATURE,
        winter.FEATURE,
        board.FEATURE,
        teams.FEATURE,
        disposition.FEATURE,
        scripts.FEATURE,
        actions.FEATURE,
    ],
    sample=SAMPLE,
)
