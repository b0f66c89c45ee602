"""Pinning places and people to hexes."""

from typing import Any

from django import forms

from campaigns.door import Action
from campaigns.forms import SwitchForm
from rules.mausritter.hexcrawl import grid
from rules.outcomes import event, in_secret
from world.mausritter.hexmap.forms import PinForm, RollPinForm
from world.mausritter.hexmap.models import hex_under
from world.mausritter.hexmap.views.base import HexAction, PinAction
from world.mausritter.lore.models import Lore
from world.mausritter.lore.writing import roll_lore


def _listed(lore: Lore) -> str:
    pinned = "" if lore.column is None or lore.row is None else grid.label(lore.column, lore.row)
    return " · ".join(filter(None, [lore.name, lore.get_kind_display(), pinned]))


class Pin(HexAction):
    template = "mausritter/hexmap/dialogs/pin.html"
    form_class = PinForm
    quiet = True

    def form_options(self) -> dict[str, Any]:
        others = Lore.objects.filter(campaign=self.scene.campaign).exclude(pk__in=self.hex.pins)
        loose_first = sorted(others, key=lambda lore: (lore.column is not None, lore.name))
        return {"options": [(lore.pk, _listed(lore)) for lore in loose_first]}

    def perform(self, action: Action, form: PinForm) -> None:
        lore = Lore.objects.get(pk=form.cleaned_data["lore"])
        # Undo must not put it back on a hex that has gone since.
        things = [each.thing for each in (lore, self.hex, hex_under(lore)) if each]
        lore.column, lore.row = self.spot
        action.save(lore, *things)
        action.log(*in_secret(event("lore_pinned", name=lore.name, label=self.hex.label)))


class RollPin(HexAction):
    form_class = RollPinForm

    def perform(self, action: Action, form: RollPinForm) -> None:
        roll_lore(action, form.cleaned_data["kind"], at=self.spot)
        action.touch(self.hex.thing)


class Unpin(PinAction):
    def perform(self, action: Action, form: forms.Form) -> None:
        self.lore.column = self.lore.row = None
        action.save(self.lore, self.lore.thing, self.hex.thing)
        action.log(*in_secret(event("lore_unpinned", name=self.lore.name, label=self.hex.label)))


class MakeKnown(PinAction):
    form_class = SwitchForm
    quiet = True

    def perform(self, action: Action, form: SwitchForm) -> None:
        lore, known = self.lore, form.cleaned_data["on"]
        if known != lore.known:
            lore.known = known
            action.save(lore, lore.thing)
            told = event("pin_known", name=lore.name, label=self.hex.label, known=known)
            action.log(*[told] if known and self.hex.revealed else in_secret(told))
