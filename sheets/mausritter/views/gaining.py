"""New cards, from the catalogue or written at the table, for one carrier or several."""

from typing import Any, ClassVar

from django import forms

from campaigns.door import Action
from rules.mausritter.belongings import gain
from rules.mausritter.cards import Face
from rules.mausritter.catalogue import CATALOGUE, SECTIONS
from sheets.mausritter.forms.cards import BLANKS, NewConditionForm, NewItemForm, NewSpellForm
from sheets.mausritter.forms.common import HiddenFlag
from sheets.mausritter.forms.handling import CatalogueForm
from sheets.mausritter.holders import Holder
from sheets.mausritter.shop import shelved
from sheets.mausritter.store import save_inventory
from sheets.mausritter.views.base import PartyAction
from sheets.models import Status


class GainCard(PartyAction):
    def face(self, action: Action, form: Any) -> Face:
        face: Face = form.face()
        return face

    def form_options(self) -> dict[str, Any]:
        query = self.request.GET
        choosing = HiddenFlag().value_from_datadict(self.request.POST or query, None, "choose")
        holders: list[Holder] = [*self.party.members.values(), self.party.stash]
        if choosing:
            holders = [*self.party.with_followers(Status.ACTIVE), self.party.stash]
        return {"holders": holders, "initial": {"to": query.getlist("to"), "choose": choosing}}

    def context(self, form: forms.Form) -> dict[str, Any]:
        return {"everyone": self.everyone}

    def perform(self, action: Action, form: forms.Form) -> None:
        for carrier_id in dict.fromkeys(form.cleaned_data["to"]):
            holder = self.controlled(carrier_id)
            save_inventory(action, holder, gain(holder.inventory, self.face(action, form)))


class FromCatalogue(GainCard):
    template = "mausritter/dialogs/catalogue.html"
    form_class = CatalogueForm

    def form_options(self) -> dict[str, Any]:
        return super().form_options() | {"faces": self.party.own_cards | CATALOGUE}

    def context(self, form: forms.Form) -> dict[str, Any]:
        return super().context(form) | {"sections": shelved(self.party.own_cards, SECTIONS)}


class Custom(GainCard):
    template = "mausritter/dialogs/new_card.html"
    blank: ClassVar[Face]

    def form_options(self) -> dict[str, Any]:
        return super().form_options() | {"face": self.blank}

    def form(self, data: Any) -> forms.Form:
        form = super().form(data)
        # What was searched for and not found is most likely its name.
        form.initial["name"] = self.request.GET.get("search", "")
        form.fields["name"].show_hidden_initial = False
        return form


class CustomItem(Custom):
    form_class = NewItemForm
    blank = BLANKS["item"]


class CustomCondition(Custom):
    form_class = NewConditionForm
    blank = BLANKS["condition"]


class CustomSpell(Custom):
    form_class = NewSpellForm
    blank = BLANKS["spell"]
