"""Pinning places and people to hexes."""

from dataclasses import dataclass
from typing import Any

from django import forms

from campaigns.door import Action
from campaigns.forms import SwitchForm
from rules.mausritter.hexcrawl import grid
from rules.outcomes import Event, in_secret
from sheets.mausritter.gm.hexmap.forms import PinForm, RollPinForm
from sheets.mausritter.gm.hexmap.models import hex_under
from sheets.mausritter.gm.hexmap.views.base import HexAction, PinAction
from sheets.mausritter.gm.lore.models import Lore
from sheets.mausritter.gm.lore.writing import roll_lore


def _listed(lore: Lore) -> str:
    pinned = "" if lore.column is None or lore.row is None else grid.label(lore.column, lore.row)
    return " · ".join(filter(None, [lore.name, lore.get_kind_display(), pinned]))


@dataclass(frozen=True)
class LorePinned(Event):
    kind = "lore_pinned"
    name: str
    label: str


class Pin(HexAction):
    template = "mausritter/hexmap/dialogs/pin.html"
    form_class = PinForm
    quiet = True

    def form_options(self) -> dict[str, Any]:
        others = Lore.objects.filter(campaign=self.state.campaign).exclude(pk__in=self.hex.pins)
        loose_first = sorted(others, key=lambda lore: (lore.column is not None, lore.name))
        return {"options": [(lore.pk, _listed(lore)) for lore in loose_first]}

    def perform(self, action: Action, form: PinForm) -> None:
        lore = Lore.objects.get(pk=form.cleaned_data["lore"])
        # Undo must not put it back on a hex that has gone since.
        things = [each.thing for each in (lore, self.hex, hex_under(lore)) if each]
        lore.column, lore.row = self.spot
        action.save(lore, *things)
        action.log(*in_secret(LorePinned(name=lore.name, label=self.hex.label)))


class RollPin(HexAction):
    form_class = RollPinForm

    def perform(self, action: Action, form: RollPinForm) -> None:
        roll_lore(action, form.cleaned_data["kind"], at=self.spot)
        action.touch(self.hex.thing)


@dataclass(frozen=True)
class LoreUnpinned(Event):
    kind = "lore_unpinned"
    name: str
    label: str


class Unpin(PinAction):
    def perform(self, action: Action, form: forms.Form) -> None:
        self.lore.column = self.lore.row = None
        action.save(self.lore, self.lore.thing, self.hex.thing)
        action.log(*in_secret(LoreUnpinned(name=self.lore.name, label=self.hex.label)))


@dataclass(frozen=True)
class PinKnown(Event):
    kind = "pin_known"
    reveals = True
    name: str
    label: str
    known: bool


class MakeKnown(PinAction):
    form_class = SwitchForm
    quiet = True

    def perform(self, action: Action, form: SwitchForm) -> None:
        lore, known = self.lore, form.cleaned_data["on"]
        if known != lore.known:
            lore.known = known
            action.save(lore, lore.thing)
            told = PinKnown(name=lore.name, label=self.hex.label, known=known)
            action.log(*[told] if known and self.hex.revealed else in_secret(told))
