"""Building, extending, keeping up and abandoning a mouse's constructions."""

from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from django import forms
from django.shortcuts import get_object_or_404
from django.urls import path
from django.utils.translation import gettext_lazy as _

from campaigns import recently_deleted
from campaigns.door import Action
from campaigns.fields import CountField, NameField
from campaigns.forms import PartlyEditingForm
from campaigns.recently_deleted import check_below_limit
from campaigns.registry import Deletable, Feature
from rules.mausritter import constructions
from rules.mausritter.constructions import PRICE_PER_CUBE, RoomKind, Works
from rules.outcomes import Event
from sheets.access import require_control, require_present
from sheets.mausritter import labels, models, rows
from sheets.mausritter.base import LeaderAction
from sheets.mausritter.forms import OfferForm, PreviewedForm
from sheets.mausritter.store import save_construction, save_inventory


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


class BuildForm(PartlyEditingForm, PreviewedForm):
    name = NameField(label=_("Name"), show_hidden_initial=True)
    teams = CountField(label=_("Teams of three diggers"), least=1, most=99, initial=1)
    hard = forms.BooleanField(label=_("Not soil: twice as slow"), required=False)
    pay_diggers = forms.BooleanField(label=_("Pay the diggers now"), required=False, initial=True)

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        for room, price in PRICE_PER_CUBE.items():
            label = f"{labels.ROOMS[room]}, {price:,}p"
            self.fields[room] = CountField(label=label, most=999, required=False)

    def works(self) -> Works:
        return Works(
            {room: self.so_far(room) or 0 for room in RoomKind},
            teams=self.so_far("teams") or 1,
            in_soil=not self.so_far("hard"),
            pay_diggers=self.so_far("pay_diggers"),
        )


class Build(ConstructionAction):
    template = "mausritter/constructions.html#build_dialog"
    form_class = BuildForm

    def form_options(self) -> dict[str, Any]:
        return {"initial": {"name": self.site.name}}

    def perform(self, action: Action, form: BuildForm) -> None:
        renamed = "name" in form.changed_data
        named = replace(self.site, name=form.cleaned_data["name"]) if renamed else self.site
        (poorer, site), events = constructions.build(self.member.inventory, named, form.works())
        save_inventory(action, self.member, (poorer, events))
        save_construction(action, self.member, self.row, site)


class UpkeepForm(OfferForm):
    months = CountField(label=_("Months"), least=1, most=120, initial=1)


class PayUpkeep(ConstructionAction):
    template = "mausritter/constructions.html#upkeep_dialog"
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
        recently_deleted.save_copy_of_rows(action, "mausritter.construction", self.site.name)


def _fit_construction(action: Action, row: models.Construction) -> None:
    require_control(action.seat, row.character)
    require_present(row.character)
    check_below_limit(row.character.constructions.all(), models.MOST_CONSTRUCTIONS)


_put_back = partial(recently_deleted.put_rows_back, {models.Construction: _fit_construction})


FEATURE = Feature(
    urls=[
        path("mice/<slug:slug>/build/", Build.as_view(), name="build"),
        path("mice/<slug:slug>/sites/<int:site>/", Build.as_view(), name="build"),
        path("mice/<slug:slug>/sites/<int:site>/upkeep/", PayUpkeep.as_view(), name="upkeep"),
        path("mice/<slug:slug>/sites/<int:site>/abandon/", Abandon.as_view(), name="abandon"),
    ],
    wording=["mausritter/constructions.html"],
    deletables={
        "mausritter.construction": Deletable(_("Construction"), _put_back, for_players=True)
    },
)
