"""The demo, grown into a campaign that has been played for months. All goes through the door."""

from functools import partial
from itertools import cycle, islice
from random import Random

from benchmarks.campaign import playing
from benchmarks.plans import Size
from campaigns import door, registry
from campaigns.door import Action
from campaigns.journal import pages
from campaigns.journal.models import Page
from campaigns.lifecycle import start_sample
from campaigns.models import Role, Seat
from campaigns.tokens import new_token
from campaigns.transactions import writing
from rules.dice import RandomDice
from rules.mausritter import belongings, hiring
from rules.mausritter.backgrounds import Species
from rules.mausritter.catalogue import CATALOGUE
from rules.mausritter.hexcrawl import grid
from rules.mausritter.looks import Looks
from sheets.mausritter.gm import demo
from sheets.mausritter.gm.hexmap import growing
from sheets.mausritter.party import Party
from sheets.mausritter.recruiting import enlist_follower
from sheets.mausritter.store import save_inventory
from sheets.models import Status

# The GM has the sixth mouse, so that there are six screens.
TANSY = demo.DemoMouse(
    "Player 5",
    "Tansy Beechmast",
    "axe",
    Looks("moon", "chocolate", "banded", "eye-patch"),
    (5, 5, 2, 4, 3, 1, 6, 3, 2, 4, 4),
)
MOTH = demo.DemoMouse(
    "GM",
    "Moth Candlestub",
    "dagger",
    Looks("storm", "blue", "flecked", "luminous-eyes"),
    (3, 3, 2, 6, 6, 1, 5, 4, 2, 2, 5),
)
USUAL = Size()
KIT = ("torches", "twine", "rations", "spell-darkness", "compass", "oil", "cheese", "quill")


def seed(size: Size = USUAL) -> Seat:
    """Make the campaign in this process's database. Returns the GM's seat."""
    luck = Random("lived in")

    def act(seat: Seat, apply: door.Apply) -> None:
        door.perform(seat, apply, dice=RandomDice(luck))

    with writing():
        gm = start_sample(browser=new_token(), game=registry.games["mausritter"])
        campaign = gm.campaign
        fifth = Seat.objects.create(campaign=campaign, name=TANSY.player, role=Role.PLAYER)
        for seat, mouse in ((fifth, TANSY), (gm, MOTH)):
            act(seat, partial(demo.arrive, mouse=mouse))
            act(seat, partial(_hire, leader=mouse.name))
        act(gm, _fill_packs)
        for number in range(Page.objects.filter(campaign=campaign).count(), size.pages):
            act(gm, partial(_write_up, number=number))
        while (missing := size.hexes - len(there := growing.charted(campaign))) > 0:
            spots = list(grid.fringe(there))[:missing]
            act(gm, partial(growing.extend, spots=spots, rolled=True))
        playing.play(campaign, size.entries - campaign.entries.count(), luck)
    return gm


def _hire(action: Action, leader: str) -> None:
    role = "Torchbearer"
    follower = hiring.hireling(role, hiring.roll_hireling(role, action.dice), wage=1)
    employer = action.campaign.characters.get(name=leader)
    enlist_follower(action, employer, follower, role, Species.MOUSE)


def _fill_packs(action: Action) -> None:
    kit = cycle(CATALOGUE[key] for key in KIT)
    for member in Party(action.campaign).with_followers(Status.ACTIVE):
        room = len(member.layout.slots) - member.inventory.slots_needed
        for face in islice(kit, max(room, 0)):
            save_inventory(action, member, belongings.gain(member.inventory, face))


def _write_up(action: Action, number: int) -> None:
    pages.add(action, f"Evening {number}", text=demo.SCHEMES * 10, secret=number % 4 == 0)
