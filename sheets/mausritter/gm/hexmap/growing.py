"""Beginning the map, adding hexes to it and removing them."""

from collections.abc import Collection, Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import Any

from django import forms
from django.urls import path
from django.utils.translation import gettext_lazy as _

from campaigns import recently_deleted
from campaigns.door import Action
from campaigns.models import Campaign
from campaigns.registry import Deletable, Feature
from rules.dice import RandomDice
from rules.mausritter.hexcrawl import grid
from rules.mausritter.hexcrawl.contents import Contents, roll_first_map, roll_hex
from rules.mausritter.hexcrawl.grid import Side, Spot
from rules.outcomes import Event, Refusal, in_secret
from sheets.mausritter.forms import choices
from sheets.mausritter.gm.base import GmAction
from sheets.mausritter.gm.clock.whereabouts import wild_table
from sheets.mausritter.gm.hexmap.base import HEX_URL, HexAction, SpotAction
from sheets.mausritter.gm.hexmap.models import Hex, hexes
from sheets.mausritter.gm.lore.models import Lore, RollTable
from sheets.mausritter.gm.lore.tables import roll_starter
from sheets.mausritter.gm.lore.writing import roll_lore

SIDE_NAMES = {
    Side.NORTH: _("North"),
    Side.EAST: _("East"),
    Side.SOUTH: _("South"),
    Side.WEST: _("West"),
}


def charted(campaign: Campaign) -> set[Spot]:
    return {Spot(*spot) for spot in hexes(campaign).values_list("column", "row")}


def add_settlement(action: Action, hex: Hex) -> None:
    """Gives a hex the settlement that its detail calls for, unless it has one."""
    if hex.contents.settled and not hex.pins.filter(kind=Lore.Kind.SETTLEMENT).exists():
        # A campaign with no room for more places may still grow its map.
        with suppress(Refusal):
            roll_lore(action, Lore.Kind.SETTLEMENT, at=hex.spot)


def _save_hexes(action: Action, land: Mapping[Spot, Contents]) -> dict[Spot, Hex]:
    saved = {}
    for spot, contents in land.items():
        hex = saved[spot] = Hex(campaign=action.campaign, column=spot.column, row=spot.row)
        hex.contents = contents
        action.save(hex, hex.thing, hex.note_thing, _map_thing(action))
        add_settlement(action, hex)
    return saved


def _map_thing(action: Action) -> str:
    """Each change of shape touches this, so later ones must be undone before earlier ones."""
    return f"map:{action.campaign.pk}"


# Beginning


@dataclass(frozen=True)
class MapBegun(Event):
    kind = "map_begun"


def begin(action: Action, *, rolled: bool) -> None:
    """The party starts in the middle, which is all that the players see."""
    if hexes(action.campaign).exists():
        raise Refusal(_("This campaign already has a map."))
    action.log(MapBegun())
    first = roll_first_map(RandomDice()) if rolled else dict.fromkeys(grid.FIRST_MAP, Contents())
    home = _save_hexes(action, first)[grid.CENTRE]
    home.revealed = home.has_party = True
    action.save(home, home.thing)
    for settlement in home.pins.filter(kind=Lore.Kind.SETTLEMENT):
        settlement.known = True
        action.save(settlement, settlement.thing)


class LandForm(forms.Form):
    blank = forms.BooleanField(label=_("Leave them blank, to fill in by hand"), required=False)


class BeginMap(GmAction):
    form_class = LandForm
    quiet = True

    def perform(self, action: Action, form: LandForm) -> None:
        begin(action, rolled=not form.cleaned_data["blank"])
        if not (form.cleaned_data["blank"] or wild_table(action.campaign.pk)):
            roll_starter(action, RollTable.Kind.ENCOUNTERS)


# Adding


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
    _save_hexes(action, {spot: roll_hex(dice) if rolled else Contents() for spot in spots})


class EdgeForm(LandForm):
    side = forms.TypedChoiceField(
        label=_("Along which edge?"),
        choices=choices(SIDE_NAMES),
        coerce=Side,
        initial=Side.NORTH.value,
        widget=forms.RadioSelect,
    )


class AddEdge(GmAction):
    template = "mausritter/gm/hexmap/chart.html#edge_dialog"
    form_class = EdgeForm

    def check(self) -> None:
        super().check()
        if not hexes(self.state.campaign).exists():
            raise Refusal(_("Begin the map first."))

    def context(self, form: forms.Form) -> dict[str, Any]:
        count = hexes(self.state.campaign).count()
        return {"count": count, "most": grid.MOST_HEXES, "reach": grid.REACH}

    def perform(self, action: Action, form: EdgeForm) -> None:
        spots = grid.edge(charted(action.campaign), form.cleaned_data["side"])
        extend(action, spots, rolled=not form.cleaned_data["blank"])


class AddHex(SpotAction):
    form_class = LandForm
    quiet = True

    def perform(self, action: Action, form: LandForm) -> None:
        extend(action, [self.spot], rolled=not form.cleaned_data["blank"])


# Removing


@dataclass(frozen=True)
class HexRemoved(Event):
    kind = "hex_removed"

    label: str


class RemoveHex(HexAction):
    """Whatever was pinned to it is kept, unpinned."""

    def perform(self, action: Action, form: forms.Form) -> None:
        hex = self.hex
        if hex.has_party:
            raise Refusal(_("The party is in that hex. Move it first."))
        for lore in hex.pins:
            lore.column = lore.row = None
            action.save(lore, lore.thing)
        action.delete(hex, hex.thing, hex.note_thing, _map_thing(action))
        action.log(*in_secret(HexRemoved(label=hex.label)))
        recently_deleted.save_copy_of_rows(action, "hexmap.hex", hex.label)


def _fit_hex(action: Action, hex: Hex) -> None:
    if hexes(action.campaign).filter(column=hex.column, row=hex.row).exists():
        message = _("Another hex now lies at %(label)s. Rub that out first.")
        raise Refusal(message % {"label": hex.label})
    if not hexes(action.campaign).exists():
        raise Refusal(_("Begin a map first."))
    grid.require_room(hexes(action.campaign).count() + 1)


# Lore is listed so that what was unpinned from the hex is pinned to it again.
_put_back = partial(
    recently_deleted.put_rows_back, {Hex: _fit_hex, Lore: lambda action, lore: None}
)

FEATURE = Feature(
    urls=[
        path("c/<slug:slug>/map/begin/", BeginMap.as_view(), name="map-begin"),
        path("c/<slug:slug>/map/edge/", AddEdge.as_view(), name="map-edge"),
        path(f"{HEX_URL}add/", AddHex.as_view(), name="hex-add"),
        path(f"{HEX_URL}remove/", RemoveHex.as_view(), name="hex-remove"),
    ],
    deletables={"hexmap.hex": Deletable(_("Hex"), _put_back)},
)
