"""The sample's world: its map, its tables and its powers."""

from campaigns.door import Action
from rules.mausritter.factions.examples import EXAMPLES
from rules.mausritter.factions.goals import Effort, work_towards
from rules.mausritter.hexcrawl.grid import Spot
from rules.mausritter.hoards.rolling import Question, roll_hoard
from sheets.mausritter.gm.factions import store as factions
from sheets.mausritter.gm.hexmap import growing, travelling
from sheets.mausritter.gm.hexmap.models import Hex, hexes
from sheets.mausritter.gm.hoards import store as hoards
from sheets.mausritter.gm.lore.models import Lore, RollTable
from sheets.mausritter.gm.lore.tables import roll_starter
from sheets.mausritter.gm.lore.writing import roll_lore

EXPLORED = (Spot(0, -1), Spot(-1, -1), Spot(-1, 0), Spot(1, 0))
SITE_AT = Spot(1, -1)


def _hex(action: Action, spot: Spot) -> Hex:
    return hexes(action.campaign).get(column=spot.column, row=spot.row)


def unroll_the_map(action: Action) -> None:
    growing.begin(action, rolled=True)


def roll_sites(action: Action) -> None:
    roll_lore(action, Lore.Kind.SITE, at=SITE_AT)
    roll_lore(action, Lore.Kind.SITE, at=Spot(-2, 1))


def roll_hooks(action: Action) -> None:
    roll_lore(action, Lore.Kind.PERSON, at=Spot(0, 0))
    roll_lore(action, Lore.Kind.SEED)


def roll_tables(action: Action) -> None:
    roll_starter(action, RollTable.Kind.ENCOUNTERS)
    roll_starter(action, RollTable.Kind.RUMOURS)


def found_factions(action: Action) -> None:
    for key in ("cat-lord", "rat-bandits", "owl-sorcerer"):
        example = EXAMPLES[key]
        factions.found(action, example.name, example.resources, example.goals)


def explore(action: Action) -> None:
    for spot in EXPLORED:
        travelling.reveal(action, _hex(action, spot))


def scheme(action: Action) -> None:
    for faction in factions.factions_of(action.campaign).values():
        if goal := faction.current_goal:
            effort = Effort(tuple(faction.resources[:1]))
            factions.save_progress(
                action, goal, work_towards(faction.name, goal.read(), effort, action.dice)
            )


def go_underground(action: Action) -> None:
    hex = _hex(action, SITE_AT)
    travelling.put_party(action, hex)
    site = hex.pins.get(kind=Lore.Kind.SITE)
    travelling.enter(action, site)
    for room in site.rooms.all()[:3]:
        room.explored = True
        action.save(room, site.thing)


def bury_treasure(action: Action) -> None:
    name = "Under the rats’ bedding"
    finds, events = roll_hoard(name, list(Question)[:2], action.dice)
    hoards.bury(action, name, finds)
    action.log(*events)
