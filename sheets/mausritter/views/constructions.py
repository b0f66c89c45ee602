from dataclasses import dataclass, replace
from typing import Any

from django import forms
from django.shortcuts import get_object_or_404

from campaigns.door import Action
from rules.mausritter import constructions
from rules.outcomes import Event
from sheets.mausritter import models, rows
from sheets.mausritter.forms.constructions import BuildForm, UpkeepForm
from sheets.mausritter.store import save_construction, save_inventory
from sheets.mausritter.views.base import LeaderAction


class ConstructionAction(LeaderAction):
    """On the construction that the address names, or on a new one if it names none."""

    def check(self) -> None:
        super().check()
        self.row = models.Construction(character=self.character)
        if "site" in self.kwargs:
            self.row = get_object_or_404(self.character.constructions, pk=self.kwargs["site"])
        self.site = rows.read_construction(self.row)

    def context(self, form: forms.Form) -> dict[str, Any]:
        return super().context(form) | {"site": self.site, "site_id": self.row.pk}


class Build(ConstructionAction):
    template = "mausritter/dialogs/build.html"
    form_class = BuildForm

    def form_options(self) -> dict[str, Any]:
        return {"initial": {"name": self.site.name}}

    def perform(self, action: Action, form: BuildForm) -> None:
        renamed = "name" in form.changed_data
        named = replace(self.site, name=form.cleaned_data["name"]) if renamed else self.site
        (poorer, site), events = constructions.build(self.member.inventory, named, form.works())
        save_inventory(action, self.member, (poorer, events))
        save_construction(action, self.member, self.row, site)


class PayUpkeep(ConstructionAction):
    template = "mausritter/dialogs/upkeep.html"
    form_class = UpkeepForm
    refusal_field = "months"

    def perform(self, action: Action, form: UpkeepForm) -> None:
        form.check_offer(self.site.upkeep)
        months = form.cleaned_data["months"]
        paid = constructions.pay_upkeep(self.member.inventory, self.site, months)
        save_inventory(action, self.member, paid)
        save_construction(action, self.member, self.row, self.site.kept_up(months))


@dataclass(frozen=True)
class Abandoned(Event):
    kind = "abandoned"

    who: str
    name: str


class Abandon(ConstructionAction):
    def perform(self, action: Action, form: forms.Form) -> None:
        action.log(Abandoned(who=self.member.name, name=self.site.name))
        action.delete(self.row, self.member.thing)
