"""Where the party is, and what befalls it there."""

from dataclasses import asdict
from typing import Any

from django import forms

from campaigns.door import Action
from rules.mazerats import expedition, hazards
from sheets.mazerats.gm.forms import ExpeditionForm, TravelForm
from sheets.mazerats.gm.table import EXPEDITION, expedition_of, party_of, save_party
from sheets.mazerats.gm.views.base import GmAction


class Turn(GmAction):
    def perform(self, action: Action, form: forms.Form) -> None:
        save_party(action, *hazards.take_turn(party_of(self.state), action.dice))


class RollHazard(GmAction):
    def perform(self, action: Action, form: forms.Form) -> None:
        save_party(action, *hazards.roll_hazard(party_of(self.state), action.dice))


class Travel(GmAction):
    form_class = TravelForm
    quiet = True

    def perform(self, action: Action, form: TravelForm) -> None:
        save_party(action, *expedition.travel(party_of(self.state), form.cleaned_data["place"]))


class Amend(GmAction):
    template = "mazerats/expedition/amend.html"
    form_class = ExpeditionForm

    def form_options(self) -> dict[str, Any]:
        return {"initial": asdict(expedition_of(self.state))}

    def perform(self, action: Action, form: ExpeditionForm) -> None:
        EXPEDITION.save(action, *expedition.amend(expedition_of(self.state), **form.edits()))
