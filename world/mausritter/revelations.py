"""What the GM hides again leaves the players' log and the recap."""

from campaigns.door import Action
from campaigns.registry import Furniture
from campaigns.revelations import take_back, take_back_name
from rules.outcomes import Event
from world.mausritter.hexmap.models import hexes

_OF_A_HEX = {"hex_revealed", "party_travelled", "pin_known"}
_OF_A_PLACE = {"party_entered", "party_arrived"}
_OF_A_HOARD = {"hoard_revealed", "hoard_shown"}
_OF_FOES = {"fight_started", "foes_joined"}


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


FURNITURE = Furniture(
    revelations=_OF_A_HEX | _OF_A_PLACE | _OF_A_HOARD | _OF_FOES,
    reactions={"hex_hidden": _hide_hex, "pin_known": _hide_pin},
)
