"""One session played and recapped, and a second stopped in the middle of a conflict."""

from functools import partial

from campaigns import door
from campaigns.door import Action
from campaigns.journal import pages, sessions
from campaigns.models import Role, Seat
from campaigns.registry import Sample
from sheets.mouseguard.gm.sample import ford, patrol, road

WELCOME = """\
This campaign is yours to play with, and to delete under **Campaign**. You are its GM.

- On **Conflict**, reveal the next action. The players have sealed theirs, and you cannot see them.
- On **Party**, hand over to the players’ turn, and let Teasel spend a check to recover.
- On **Seasons**, let Hawthorn watch the weather, or go on to winter and promote someone.
- To see what players see, open the link under *Invite* in a private window.

Whatever you do can be undone from the log.
"""
MISSION = """\
## The post to Reedwater

Two obstacles: the **weather**, and the **snake** at the ford.

If a twist is called for: one of the letters is sealed with a weasel’s tooth.
"""


def play(gm: Seat) -> None:
    def act(seat: Seat, *deeds: door.Apply) -> None:
        for apply in deeds:
            door.perform(seat, apply)

    players = []
    for number, choices in enumerate(patrol.CAST, 1):
        seat = Seat.objects.create(campaign=gm.campaign, name=f"Player {number}", role=Role.PLAYER)
        act(seat, partial(patrol.arrive, choices=choices))
        players.append(seat)
    leader, fighter, tenderpaw = players
    act(gm, sessions.start, partial(road.bring_weather, key="spring-rain"))
    act(leader, road.find_the_way)
    act(tenderpaw, road.scout_the_ford)
    act(gm, road.reward, _share_the_recap, _write_up, sessions.start)
    act(gm, ford.meet_the_snake, ford.take_its_measure)
    act(fighter, ford.stand_together)
    act(leader, ford.script)
    act(gm, ford.script, ford.strike)
    act(fighter, ford.strike_back)


def _share_the_recap(action: Action) -> None:
    pages.share(action, sessions.end(action))


def _write_up(action: Action) -> None:
    pages.add(action, "The mission", text=MISSION, secret=True)
    pages.add(action, "Things to try", text=WELCOME)


SAMPLE = Sample("The Reedwater Post (demo)", play)
