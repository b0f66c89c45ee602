"""What the players know of the map: revealing it, hiding it again, and the recap's places."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import TypeAlias, get_args

from django import forms
from django.urls import path
from django.utils.translation import gettext_lazy as _

from campaigns.door import Action
from campaigns.forms import SwitchForm
from campaigns.registry import Feature, RecapSection
from campaigns.revelations import take_back, take_back_name
from rules.outcomes import Event, Refusal, in_secret
from sheets.mausritter.gm.clock.whereabouts import PartyArrived
from sheets.mausritter.gm.hexmap.base import HEX_URL, PIN_URL, HexAction, PinAction
from sheets.mausritter.gm.hexmap.models import Hex
from sheets.mausritter.gm.hexmap.travelling import PartyEntered, PartyTravelled


@dataclass(frozen=True)
class HexRevealed(Event):
    kind = "hex_revealed"
    reveals = True

    place: str
    label: str


@dataclass(frozen=True)
class HexHidden(Event):
    kind = "hex_hidden"

    label: str


@dataclass(frozen=True)
class PinKnown(Event):
    kind = "pin_known"
    reveals = True

    name: str
    label: str
    known: bool


# What the GM hides again is taken back from these events, in the players' log and the recap.
_OF_A_HEX = {HexRevealed, PartyTravelled, PinKnown}
_OF_A_PLACE = {PartyEntered, PartyArrived}


def reveal(action: Action, hex: Hex) -> None:
    if hex.revealed:
        raise Refusal(_("The players can already see that hex."))
    hex.revealed = True
    action.save(hex, hex.thing)
    action.log(HexRevealed(place=hex.name, label=hex.label))


class RevealHex(HexAction):
    quiet = True

    def perform(self, action: Action, form: forms.Form) -> None:
        reveal(action, self.hex)


class HideHex(HexAction):
    """The places in it are hidden with it."""

    quiet = True

    def perform(self, action: Action, form: forms.Form) -> None:
        hex = self.hex
        if hex.has_party:
            raise Refusal(_("The players always see the hex that the party is in."))
        if not hex.revealed:
            return
        hex.revealed = False
        action.save(hex, hex.thing, hex.note_thing)
        action.log(*in_secret(HexHidden(label=hex.label)))
        places = {hex.landmark, *(lore.name for lore in hex.pins)} - {""}
        take_back(action, _OF_A_HEX, about=lambda facts: facts["label"] == hex.label)
        take_back(action, _OF_A_PLACE, about=lambda facts: facts["place"] in places)


class MakeKnown(PinAction):
    form_class = SwitchForm
    quiet = True

    def perform(self, action: Action, form: SwitchForm) -> None:
        lore, known = self.lore, form.cleaned_data["on"]
        if known == lore.known:
            return
        lore.known = known
        action.save(lore, lore.thing)
        told = PinKnown(name=lore.name, label=self.hex.label, known=known)
        action.log(*[told] if known and self.hex.revealed else in_secret(told))
        if not known:
            take_back_name(action, _OF_A_HEX | _OF_A_PLACE, lore.name)


# The recap

_InAHex: TypeAlias = HexRevealed | PartyTravelled
_Sighting: TypeAlias = _InAHex | PartyArrived | PartyEntered


def _recap_places(events: Sequence[_Sighting]) -> Iterator[str]:
    """Each place once, in the order in which the party came to know of it."""
    on_map = {each.place for each in events if isinstance(each, _InAHex)}
    told = [each for each in events if isinstance(each, _InAHex) or each.place not in on_map]
    visited = {_place_name(each) for each in told if not isinstance(each, HexRevealed)}
    for place in filter(None, dict.fromkeys(map(_place_name, told))):
        yield place if place in visited else _("%(place)s (not visited)") % {"place": place}


def _place_name(seen: _Sighting) -> str:
    """Adds the hex's label, or two forests would read as one."""
    if isinstance(seen, _InAHex) and seen.label not in seen.place:
        return _("%(place)s, hex %(label)s") % {"place": seen.place, "label": seen.label}
    return seen.place


FEATURE = Feature(
    urls=[
        path(f"{HEX_URL}reveal/", RevealHex.as_view(), name="hex-reveal"),
        path(f"{HEX_URL}hide/", HideHex.as_view(), name="hex-hide"),
        path(f"{PIN_URL}known/", MakeKnown.as_view(), name="hex-known"),
    ],
    recap=[RecapSection(_("Places"), 10, get_args(_Sighting), _recap_places)],
)
