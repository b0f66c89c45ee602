"""The page, and adding, rewriting and deleting factions."""

from dataclasses import dataclass
from typing import Any

from django import forms

from campaigns.door import Action
from rules.mausritter.factions.examples import EXAMPLES
from rules.mausritter.factions.goals import Goal
from rules.mausritter.factions.resources import check_resources
from rules.outcomes import Event, in_secret
from sheets.mausritter.gm.base import WorldPage
from sheets.mausritter.gm.factions import store
from sheets.mausritter.gm.factions.forms.writing import ExamplesForm, FactionForm, NewFactionForm
from sheets.mausritter.gm.factions.views.base import FactionAction, FactionsAction


class Page(WorldPage):
    template = "mausritter/factions/page.html"
    tab = "mausritter:factions"
    gm_only = True


class AddExamples(FactionsAction):
    template = "mausritter/factions/dialogs/examples.html"
    form_class = ExamplesForm
    quiet = True

    def context(self, form: forms.Form) -> dict[str, Any]:
        return {"examples": EXAMPLES, "in_play": {each.name for each in self.factions.values()}}

    def perform(self, action: Action, form: ExamplesForm) -> None:
        for key, example in EXAMPLES.items():
            if key in form.cleaned_data["examples"]:
                store.found(action, example.name, example.resources, example.goals)


class Write(FactionsAction):
    template = "mausritter/factions/dialogs/faction.html"
    form_class = NewFactionForm
    quiet = True

    def perform(self, action: Action, form: NewFactionForm) -> None:
        data = form.cleaned_data
        goals = [Goal(data["goal"], data["needed"])] if data["goal"] else []
        store.found(action, data["name"], data["resources"], goals, data["note"])


@dataclass(frozen=True)
class FactionEdited(Event):
    kind = "faction_edited"
    faction: str


class Edit(FactionAction):
    template = "mausritter/factions/dialogs/faction.html"
    form_class = FactionForm
    quiet = True

    def form_options(self) -> dict[str, Any]:
        row = self.faction
        return {"initial": row.columns() | {"resources": "\n".join(row.resources)}}

    def perform(self, action: Action, form: FactionForm) -> None:
        if form.has_changed():
            form.write(self.faction)
            check_resources(self.faction.resources, about="resources")
            store.keep(action, self.faction)
            action.log(*in_secret(FactionEdited(faction=self.faction.name)))


class Delete(FactionAction):
    def perform(self, action: Action, form: forms.Form) -> None:
        store.disband(action, self.faction)
