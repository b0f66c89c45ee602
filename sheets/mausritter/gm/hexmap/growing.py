"""Beginning the map, and adding hexes to it."""

from collections.abc import Collection, Mapping
from contextlib import suppress
from dataclasses import dataclass

from django.utils.translation import gettext as _

from campaigns.door import Action
from campaigns.models import Campaign
from rules.dice import RandomDice
from rules.mausritter.hexcrawl import grid
from rules.mausritter.hexcrawl.contents import Contents, roll_first_map, roll_hex
from rules.mausritter.hexcrawl.grid import Spot
from rules.outcomes import Event, Refusal, in_secret
from sheets.mausritter.gm.hexmap.models import Hex, hexes
from sheets.mausritter.gm.lore.models import Lore
from sheets.mausritter.gm.lore.writing import roll_lore


def charted(campaign: Campaign) -> set[Spot]:
    return {Spot(*spot) for spot in hexes(campaign).values_list("column", "row")}


@dataclass(frozen=True)
class MapBegun(Event):
    kind = "map_begun"


def begin(action: Action, *, rolled: bool) -> None:
    """The party starts in the middle, which is all that the players see."""
    if hexes(action.campaign).exists():
        raise Refusal(_("This campaign already has a map."))
    action.log(MapBegun())
    first = roll_first_map(RandomDice()) if rolled else dict.fromkeys(grid.FIRST_MAP, Contents())
    home = _lay(action, first)[grid.CENTRE]
    home.revealed = home.has_party = True
    action.save(home, home.thing)
    for settlement in home.pins.filter(kind=Lore.Kind.SETTLEMENT):
        settlement.known = True
        action.save(settlement, settlement.thing)


@dataclass(frozen=True)
class HexesAdded(Event):
    kind = "hexes_added"
    labels: list[str]


def extend(action: Action, spots: Collection[Spot], *, rolled: bool) -> None:
    there = charted(action.campaign)
    if not there.isdisjoint(spots):
        raise Refusal(_("That hex is already on the map."))
    if not set(spots) <= set(grid.fringe(there)):
        raise Refusal(_("A new hex must touch the map."))
    grid.require_room(len(there) + len(spots))
    action.log(*in_secret(HexesAdded(labels=[spot.label for spot in spots])))
    dice = RandomDice()
    _lay(action, {spot: roll_hex(dice) if rolled else Contents() for spot in spots})


@dataclass(frozen=True)
class HexRemoved(Event):
    kind = "hex_removed"
    label: str


def remove(action: Action, hex: Hex) -> None:
    """Whatever was pinned to it is kept, unpinned."""
    if hex.has_party:
        raise Refusal(_("The party is in that hex. Move it first."))
    for lore in hex.pins:
        lore.column = lore.row = None
        action.save(lore, lore.thing)
    action.delete(hex, hex.thing, hex.note_thing, _outline(action))
    action.log(*in_secret(HexRemoved(label=hex.label)))


def settle(action: Action, hex: Hex) -> None:
    """Give a hex the settlement that its detail calls for, unless it has one."""
    if hex.contents.settled and not hex.pins.filter(kind=Lore.Kind.SETTLEMENT).exists():
        # A campaign with no room for more places may still grow its map.
        with suppress(Refusal):
            roll_lore(action, Lore.Kind.SETTLEMENT, at=hex.spot)


def _lay(action: Action, land: Mapping[Spot, Contents]) -> dict[Spot, Hex]:
    laid = {}
    for spot, contents in land.items():
        hex = laid[spot] = Hex(campaign=action.campaign, column=spot.column, row=spot.row)
        hex.contents = contents
        action.save(hex, hex.thing, hex.note_thing, _outline(action))
        settle(action, hex)
    return laid


def _outline(action: Action) -> str:
    """The thing that is the map's shape: a beginning cannot be undone from under what followed."""
    return f"map:{action.campaign.pk}"
