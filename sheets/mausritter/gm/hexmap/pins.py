"""Pinning places and people to hexes."""

from dataclasses import dataclass
from typing import Any

from django import forms
from django.urls import path
from django.utils.translation import gettext_lazy as _

from campaigns.door import Action
from campaigns.forms import set_choices
from campaigns.registry import Feature
from rules.mausritter.hexcrawl import grid
from rules.outcomes import Event, in_secret
from sheets.mausritter.gm.hexmap.base import HEX_URL, PIN_URL, HexAction, PinAction
from sheets.mausritter.gm.hexmap.models import hex_under
from sheets.mausritter.gm.lore.models import Lore
from sheets.mausritter.gm.lore.writing import roll_lore

# What can be rolled straight on to a hex.
LOCAL_KINDS = (Lore.Kind.SETTLEMENT, Lore.Kind.SITE, Lore.Kind.PERSON)


class PinForm(forms.Form):
    lore = forms.TypedChoiceField(
        label=_("Or pin one that you have"),
        coerce=int,
        error_messages={
            "required": _("Choose what to pin."),
            "invalid_choice": _("That one is no longer there to pin."),
        },
    )

    def __init__(self, *args: Any, options: list[tuple[int, str]], **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.has_options = bool(options)
        set_choices(self, "lore", options)


def _choice_label(lore: Lore) -> str:
    pinned = "" if lore.column is None or lore.row is None else grid.label(lore.column, lore.row)
    return " · ".join(filter(None, [lore.name, lore.get_kind_display(), pinned]))


@dataclass(frozen=True)
class LorePinned(Event):
    kind = "lore_pinned"

    name: str
    label: str


class PinLore(HexAction):
    template = "mausritter/gm/hexmap/panel.html#pin_dialog"
    form_class = PinForm
    quiet = True

    def form_options(self) -> dict[str, Any]:
        others = Lore.objects.filter(campaign=self.state.campaign).exclude(pk__in=self.hex.pins)
        loose_first = sorted(others, key=lambda lore: (lore.column is not None, lore.name))
        return {"options": [(lore.pk, _choice_label(lore)) for lore in loose_first]}

    def perform(self, action: Action, form: PinForm) -> None:
        lore = Lore.objects.get(pk=form.cleaned_data["lore"])
        # Undo must not put it back on a hex that has gone since.
        things = [each.thing for each in (lore, self.hex, hex_under(lore)) if each]
        lore.column, lore.row = self.spot
        action.save(lore, *things)
        action.log(*in_secret(LorePinned(name=lore.name, label=self.hex.label)))


class RollPinForm(forms.Form):
    kind = forms.TypedChoiceField(
        choices=[(kind.value, kind.label) for kind in LOCAL_KINDS], coerce=Lore.Kind
    )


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


class UnpinLore(PinAction):
    def perform(self, action: Action, form: forms.Form) -> None:
        self.lore.column = self.lore.row = None
        action.save(self.lore, self.lore.thing, self.hex.thing)
        action.log(*in_secret(LoreUnpinned(name=self.lore.name, label=self.hex.label)))


FEATURE = Feature(
    urls=[
        path(f"{HEX_URL}pins/", PinLore.as_view(), name="hex-pin"),
        path(f"{HEX_URL}pins/roll/", RollPin.as_view(), name="hex-roll-pin"),
        path(f"{PIN_URL}unpin/", UnpinLore.as_view(), name="hex-unpin"),
    ],
)
