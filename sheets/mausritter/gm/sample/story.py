"""One session played and recapped, and a second stopped in the middle of a fight."""

from functools import partial
from random import Random

from campaigns import chat, door
from campaigns.door import Action
from campaigns.journal import pages, sessions
from campaigns.models import Role, Seat
from rules.dice import RandomDice
from rules.mausritter.fights.bestiary import BESTIARY
from rules.mausritter.fights.fighters import Surprise
from rules.mausritter.fights.mustering import muster
from rules.mausritter.time.calendar import Season, Time
from sheets.mausritter.gm.clock import passing
from sheets.mausritter.gm.clock.models import Clock
from sheets.mausritter.gm.fights.starting import start_fight
from sheets.mausritter.gm.sample import land, party
from sheets.mausritter.party import Party

NAME = "The Hollow Oak (demo)"

WELCOME = """\
This campaign is yours to play with, and to delete under **Campaign**. You are its GM.

- On **Party**, press *Next Turn* a few times, and watch the lights burn down.
- Quill has a level to take. Open her sheet, and drag her cards about while you are there.
- On **Fight**, the rats are waiting. When they are beaten, reveal their hoard on **Party**.
- On **Map**, choose a hex beside the party, and travel.
- To see what players see, open the link under *Invite* in a private window.

Whatever you do can be undone from the log.
"""
SCHEMES = """\
## What the mice do not know

The rats are only the **collectors**. Every pip that they take goes up the hill to the cat, and the
owl means to find out what the cat is saving for.
"""


def play(gm: Seat) -> None:
    """The mice are always the same. The land is rolled afresh."""
    luck = Random(NAME)

    def act(seat: Seat, *deeds: door.Apply) -> None:
        for apply in deeds:
            door.perform(seat, apply, dice=RandomDice(luck))

    act(gm, land.unroll_the_map, land.roll_sites)
    for part in party.CAST:
        player = Seat.objects.create(campaign=gm.campaign, name=part.player, role=Role.PLAYER)
        act(player, partial(party.arrive, part=part))
    act(gm, land.roll_tables, sessions.start, land.explore, party.come_home_rich)
    # Quill's level is left for the visitor to take.
    for name in (party.SORREL, party.BURR, party.FENNEL):
        act(gm, partial(party.level_up, name=name))
    act(gm, _share_the_recap, land.roll_hooks, land.found_factions, land.scheme, _write_up)
    act(gm, sessions.start)
    for name in (party.SORREL, party.FENNEL):
        act(gm, partial(party.fit_out, name=name))
    act(gm, party.stock_the_stash, party.agree_a_wage)
    act(gm, _start_the_clock, land.go_underground, land.bury_treasure, party.light_up, _creep)
    act(gm, party.spring_a_trap)
    act(player, partial(chat.say, text="Did anyone else hear that?", secret=False))
    act(gm, _meet_rats)


def _share_the_recap(action: Action) -> None:
    pages.share(action, sessions.end(action))


def _write_up(action: Action) -> None:
    pages.add(action, "Who is behind the rats", text=SCHEMES, secret=True)
    pages.add(action, "Things to try", text=WELCOME)


def _start_the_clock(action: Action) -> None:
    autumn = Time(day=12, turn=6, season=Season.AUTUMN, day_of_season=12)
    passing.start(action, Party(action.campaign), autumn, weather_roll=4)


def _creep(action: Action) -> None:
    clock = Clock.objects.get(campaign=action.campaign)
    passing.pass_time(action, Party(action.campaign), clock, turns=8)


def _meet_rats(action: Action) -> None:
    rats = muster(BESTIARY["rat"], action.dice, number=3)
    start_fight(action, rats, Party(action.campaign).creatures(), Surprise.NOBODY)
