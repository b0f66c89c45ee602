"""What the GM hides again leaves the players' log and the recap."""

from campaigns.door import Action
from campaigns.registry import Feature
from campaigns.revelations import take_back, take_back_name
from rules.outcomes import Event
from sheets.mausritter.gm.clock.whereabouts import PartyArrived
from sheets.mausritter.gm.fights.starting import FightStarted, FoesJoined
from sheets.mausritter.gm.hexmap.models import hexes
from sheets.mausritter.gm.hexmap.travelling import HexRevealed, PartyEntered, PartyTravelled
from sheets.mausritter.gm.hexmap.views.contents import HexHidden
from sheets.mausritter.gm.hexmap.views.pins import PinKnown
from sheets.mausritter.gm.hoards.store import HoardRevealed, HoardShown

_OF_A_HEX = {HexRevealed, PartyTravelled, PinKnown}
_OF_A_PLACE = {PartyEntered, PartyArrived}
_OF_A_HOARD = {HoardRevealed, HoardShown}
_OF_FOES = {FightStarted, FoesJoined}


def _hide_hex(action: Action, hidden: Event) -> None:
    """The places in it go from the players' map with it."""
    label = hidden.facts["label"]
    hex = next(each for each in hexes(action.campaign) if each.label == label)
    places = {hex.landmark, *(lore.name for lore in hex.pins)} - {""}
    take_back(action, _OF_A_HEX, about=lambda facts: facts["label"] == label)
    take_back(action, _OF_A_PLACE, about=lambda facts: facts["place"] in places)


def _hide_pin(action: Action, pin: Event) -> None:
    if not pin.facts["known"]:
        take_back_name(action, _OF_A_HEX | _OF_A_PLACE, pin.facts["name"])


FEATURE = Feature(
    reactions={HexHidden: _hide_hex, PinKnown: _hide_pin},
)
