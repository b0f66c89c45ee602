"""The demo campaign: one session played, and a second stopped as the cards are dealt."""

from dataclasses import replace
from functools import partial
from random import Random

from campaigns import door
from campaigns.door import Action
from campaigns.journal import pages, sessions
from campaigns.models import Role, Seat
from rules.dice import RandomDice
from rules.savage import advancement, creation, recovery
from rules.savage.background import Background, Cloak, Fur
from rules.savage.catalogue.animals import KINDS
from rules.savage.creation import Build
from rules.savage.fights import fight
from rules.savage.fights.animal import typical
from rules.savage.traits import Attribute, Skill
from sheets.savage.documents import SHEETS, THE_FIGHT
from sheets.savage.gm.fights import deal

NAME = "The Ford at Dusk (demo)"
WELCOME = """\
This campaign is yours to play with, and to delete under **Campaign**. You are its GM.

- On **Fight**, an otter holds the ford. Have the patrol roll Guts, then play the cards in order.
- Open a sheet from **Party**, and tap any die to roll it. A benny buys the roll again.
- Bracken has just been hit, and can still soak the wound.
- Everybody has an advance to take.
- To see what players see, open the link under *Invite* in a private window.

Whatever you do can be undone from the log.
"""
# By the name of the player's seat.
PATROL = {
    "Player 1": Build(
        "Bracken",
        {Attribute.AGILITY: 8, Attribute.SPIRIT: 6, Attribute.STRENGTH: 6, Attribute.VIGOR: 6},
        {
            Skill.FIGHTING: 10,
            Skill.ATHLETICS: 8,
            Skill.BOATING: 4,
            Skill.GUTS: 6,
            Skill.PERSUASION: 6,
            Skill.SURVIVAL: 4,
            Skill.BATTLE: 4,
            Skill.SHOOTING: 6,
        },
        hindrances=("heroic", "loyal", "fiery"),
        edges=("patrol-leader", "quick"),
        weapon="spear",
        background=Background(
            "Carpenter",
            "Flintrust",
            "Steady, blunt",
            "Her old mentor",
            "A ferry mouse whom she fined",
        ),
    ),
    "Player 2": Build(
        "Teasel",
        {Attribute.AGILITY: 8, Attribute.SMARTS: 8, Attribute.SPIRIT: 6},
        {
            Skill.SHOOTING: 8,
            Skill.HEALING: 6,
            Skill.SURVIVAL: 8,
            Skill.TRACKING: 8,
            Skill.GUTS: 6,
            Skill.ATHLETICS: 6,
        },
        hindrances=("curious", "cautious", "bad-eyes"),
        edges=("woodsmouse", "alertness"),
        weapon="bow",
        background=Background("Cartographer", "Lockhaven", fur=Fur.GREY, cloak=Cloak.BLUE),
    ),
    "Player 3": Build(
        "Pip",
        {Attribute.AGILITY: 6, Attribute.SPIRIT: 6, Attribute.VIGOR: 6},
        {
            Skill.SHOOTING: 6,
            Skill.ATHLETICS: 6,
            Skill.GUTS: 6,
            Skill.TAUNT: 6,
            Skill.HUSBANDRY: 4,
        },
        hindrances=("tenderpaw", "big-mouth", "cant-swim"),
        edges=("luck", "fleet-footed"),
        weapon="sling",
        background=Background("Apiarist", "Flintrust", "Eager, loud", fur=Fur.BLONDE),
    ),
}


def play(gm: Seat) -> None:
    luck = Random(NAME)

    def act(seat: Seat, *steps: door.Apply) -> None:
        for apply in steps:
            door.perform(seat, apply, dice=RandomDice(luck))

    for player, build in PATROL.items():
        seat = Seat.objects.create(campaign=gm.campaign, name=player, role=Role.PLAYER)
        act(seat, partial(_add_mouse, build=build))
    act(gm, sessions.start, _award_xp, _end_session, sessions.start)
    act(gm, _add_animals, partial(deal, dice=RandomDice(luck)), _wound_the_leader)


def _add_mouse(action: Action, build: creation.Build) -> None:
    mouse, events = creation.create(build)
    action.log(*events)
    SHEETS.enlist(action, mouse)


def _award_xp(action: Action) -> None:
    for member in SHEETS.party(action.state):
        member.save(action, *advancement.award(member.sheet, advancement.STEP))


def _end_session(action: Action) -> None:
    pages.share(action, sessions.end(action))
    pages.add(action, "Things to try", text=WELCOME)


def _add_animals(action: Action) -> None:
    weasel = replace(typical(KINDS["young-weasel"]), weapon=4)
    otter = replace(typical(KINDS["otter"]), wild=True)
    for animal, count in ((otter, 1), (weasel, 2)):
        THE_FIGHT.save(action, *fight.add(THE_FIGHT.whole(action.state), animal, count))


def _wound_the_leader(action: Action) -> None:
    leader = SHEETS.party(action.state)[0]
    leader.save(action, *recovery.take_damage(leader.sheet, 10))
