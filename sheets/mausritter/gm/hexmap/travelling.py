"""Moving the party about the map, and telling the clock where it is."""

from dataclasses import dataclass

from django.utils.translation import gettext as _

from campaigns.door import Action
from rules.mausritter.hexcrawl.terrain import require_step, watches_to_enter
from rules.mausritter.time.calendar import Setting, Time
from rules.outcomes import Event, Refusal
from sheets.mausritter.gm import situation
from sheets.mausritter.gm.clock import passing
from sheets.mausritter.gm.clock.models import clock_of
from sheets.mausritter.gm.clock.whereabouts import arrive, move_to, note_place
from sheets.mausritter.gm.hexmap.models import Hex, hex_under, hexes
from sheets.mausritter.gm.lore.kinds import SORTS
from sheets.mausritter.gm.lore.models import Lore
from sheets.mausritter.party import Party


@dataclass(frozen=True)
class PartyTravelled(Event):
    kind = "party_travelled"
    reveals = True
    place: str
    label: str
    watches: int


def travel(action: Action, party: Party, hex: Hex) -> None:
    situation.check_can_travel(action.campaign, party)
    require_step(hexes(action.campaign).get(has_party=True).spot, hex.spot)
    watches = watches_to_enter(difficult=hex.difficult)
    action.log(PartyTravelled(place=hex.name, label=hex.label, watches=watches))
    left = hexes(action.campaign).get(has_party=True)
    _move(action, hex)
    # What is stirring in the wild where they set out may still meet them on the road.
    clock = clock_of(action.campaign)
    if clock and clock.setting != Setting.WILD:
        move_to(action, Setting.WILD, left.outdoors, left.table)
    note_place(action, Setting.WILD, hex.outdoors, hex.table)
    passing.travel(action, party, watches)
    _arrive(action, hex)


def put_party(action: Action, hex: Hex) -> None:
    """Anywhere, and in no time."""
    if hex.has_party:
        raise Refusal(_("The party is already there."))
    situation.check_can_move(action.campaign)
    action.log(PartyTravelled(place=hex.name, label=hex.label, watches=0))
    _move(action, hex)
    _arrive(action, hex)


@dataclass(frozen=True)
class HexRevealed(Event):
    kind = "hex_revealed"
    reveals = True
    place: str
    label: str


def reveal(action: Action, hex: Hex) -> None:
    if hex.revealed:
        raise Refusal(_("The players can already see that hex."))
    hex.revealed = True
    action.save(hex, hex.thing)
    action.log(HexRevealed(place=hex.name, label=hex.label))


@dataclass(frozen=True)
class PartyEntered(Event):
    kind = "party_entered"
    reveals = True
    place: str


def enter(action: Action, lore: Lore) -> None:
    """Once they are inside it, the players know of it. The party's token follows them there."""
    setting = SORTS[lore.kind].setting
    if setting is None:
        raise Refusal(_("The party can enter only a site or a settlement."))
    situation.check_can_move(action.campaign)
    if hex := hex_under(lore):
        _move(action, hex)
    lore.known = True
    action.save(lore, lore.thing)
    action.log(PartyEntered(place=lore.name))
    # Only a clock can remember that they are inside, and a site is explored Turn by Turn.
    if setting == Setting.SITE and clock_of(action.campaign) is None:
        passing.start(action, Party(action.campaign), Time())
    move_to(action, setting, lore.name, lore.encounters)


def step_outside(action: Action, hex: Hex) -> None:
    """Out of a site or a settlement, into the land round it."""
    if not hex.has_party:
        raise Refusal(_("The party is not in that hex."))
    situation.check_can_move(action.campaign)
    arrive(action, Setting.WILD, hex.outdoors, hex.table)


def place_new_clock(action: Action, started: Event) -> None:
    """It starts in the party's hex, unless the GM started it by saying where they are."""
    here = hexes(action.campaign).filter(has_party=True).first()
    if here and all(each.kind not in ("party_arrived", "party_entered") for each in action.events):
        _arrive(action, here)


def follow_edit(action: Action, hex: Hex) -> None:
    """A party out in this hex has its new name and table at once."""
    clock = clock_of(action.campaign)
    if hex.has_party and clock and clock.setting == Setting.WILD:
        note_place(action, Setting.WILD, hex.outdoors, hex.table)


def _move(action: Action, hex: Hex) -> None:
    if hex.has_party:
        return
    left = hexes(action.campaign).get(has_party=True)
    left.has_party = False
    action.save(left, left.thing)
    hex.has_party = hex.revealed = True
    action.save(hex, hex.thing)


def _arrive(action: Action, hex: Hex) -> None:
    if settlement := hex.known_settlement:
        move_to(action, Setting.SETTLEMENT, settlement.name, settlement.encounters)
    else:
        move_to(action, Setting.WILD, hex.outdoors, hex.table)
