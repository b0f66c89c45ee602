"""What the GM does with a whole hoard."""

from dataclasses import dataclass
from typing import Any

from django import forms
from django.urls import reverse
from django.utils.translation import gettext as _

from campaigns.door import Action
from rules.mausritter.hoards.rolling import roll_hoard
from rules.outcomes import Event, in_secret
from sheets.mausritter.gm.base import WorldAction
from sheets.mausritter.gm.hoards import store
from sheets.mausritter.gm.hoards.forms import NameForm, RollForm
from sheets.mausritter.gm.hoards.views.base import HoardAction


class Roll(WorldAction):
    template = "mausritter/hoards/dialogs/roll.html"
    form_class = RollForm

    def form_options(self) -> dict[str, Any]:
        return {"initial": {"name": _("Forgotten cache")}}

    def perform(self, action: Action, form: RollForm) -> str:
        name = form.cleaned_data["name"]
        finds, events = roll_hoard(name, form.cleaned_data["answers"], action.dice)
        hoard = store.bury(action, name, finds)
        action.log(*events)
        # With only a new fragment, a browser that is on that page already would not load it.
        query, fragment = {"hoard": hoard.pk}, f"hoard-{hoard.pk}"
        return reverse("party", args=[action.campaign.slug], query=query, fragment=fragment)


@dataclass(frozen=True)
class HoardRenamed(Event):
    kind = "hoard_renamed"

    name: str
    was: str


class Rename(HoardAction):
    template = "mausritter/hoards/dialogs/rename.html"
    form_class = NameForm
    quiet = True

    def form_options(self) -> dict[str, Any]:
        return {"initial": {"name": self.hoard.name}}

    def perform(self, action: Action, form: NameForm) -> None:
        if form.has_changed():
            was, self.hoard.name = self.hoard.name, form.cleaned_data["name"]
            action.save(self.hoard, self.hoard.thing)
            action.log(*in_secret(HoardRenamed(name=self.hoard.name, was=was)))


@dataclass(frozen=True)
class HoardDeleted(Event):
    kind = "hoard_deleted"

    name: str


class Delete(HoardAction):
    def perform(self, action: Action, form: forms.Form) -> None:
        action.log(*in_secret(HoardDeleted(name=self.hoard.name)))
        store.delete(action, self.hoard)


class Reveal(HoardAction):
    def perform(self, action: Action, form: forms.Form) -> None:
        store.reveal(action, self.hoard)


class Hide(HoardAction):
    revealed = True

    def perform(self, action: Action, form: forms.Form) -> None:
        store.hide(action, self.hoard)
