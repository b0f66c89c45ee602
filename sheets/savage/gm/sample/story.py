"""One session played, and a second stopped as the cards are dealt."""

from dataclasses import replace
from functools import partial
from random import Random

from campaigns import door
from campaigns.door import Action
from campaigns.journal import pages, sessions
from campaigns.models import Role, Seat
from rules.dice import RandomDice
from rules.savage import advancement, creation, recovery
from rules.savage.catalogue.animals import KINDS
from rules.savage.fights import fight
from rules.savage.fights.animal import typical
from sheets.savage.documents import MICE, THE_FIGHT
from sheets.savage.gm import rounds
from sheets.savage.gm.sample.patrol import PATROL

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


def play(gm: Seat) -> None:
    luck = Random(NAME)

    def act(seat: Seat, *deeds: door.Apply) -> None:
        for apply in deeds:
            door.perform(seat, apply, dice=RandomDice(luck))

    for player, build in PATROL.items():
        seat = Seat.objects.create(campaign=gm.campaign, name=player, role=Role.PLAYER)
        act(seat, partial(_swear_in, build=build))
    act(gm, sessions.start, _reward, _write_up, sessions.start)
    act(gm, _reach_the_ford, partial(rounds.deal, dice=RandomDice(luck)), _draw_blood)


def _swear_in(action: Action, build: creation.Build) -> None:
    mouse, events = creation.create(build)
    action.log(*events)
    MICE.enlist(action, mouse)


def _reward(action: Action) -> None:
    for member in MICE.party(action.state):
        member.save(action, *advancement.award(member.sheet, advancement.STEP))


def _write_up(action: Action) -> None:
    pages.share(action, sessions.end(action))
    pages.add(action, "Things to try", text=WELCOME)


def _reach_the_ford(action: Action) -> None:
    weasel = replace(typical(KINDS["young-weasel"]), weapon=4)
    otter = replace(typical(KINDS["otter"]), wild=True)
    for animal, count in ((otter, 1), (weasel, 2)):
        THE_FIGHT.save(action, *fight.add(THE_FIGHT.whole(action.state), animal, count))


def _draw_blood(action: Action) -> None:
    leader = MICE.party(action.state)[0]
    leader.save(action, *recovery.take_damage(leader.sheet, 10))
