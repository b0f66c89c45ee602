"""The GM adds, edits, harms and removes foes. One that leaves goes to Recently deleted."""

from dataclasses import asdict, replace
from typing import Any

from django import forms
from django.urls import path
from django.utils.translation import gettext_lazy as _
from pydantic import TypeAdapter

from campaigns import recently_deleted
from campaigns.door import Action
from campaigns.fields import CountField, NameField
from campaigns.forms import EditingForm
from campaigns.registry import Deletable, Feature
from rules.hm import contests
from rules.hm.contenders import Arms
from rules.hm.contests import MOST_FOE_RATING, Contest, Foe, FoeKind
from rules.outcomes import Outcome
from sheets.hm.base import GmAction, pills
from sheets.hm.documents import CONTEST
from sheets.hm.editing import gear_fields
from sheets.hm.harm import HarmForm, RecoveryForm

FOE_KINDS = {
    FoeKind.MOUSE: _("Mouse"),
    FoeKind.RAT: _("Rat"),
    FoeKind.BEAST: _("Beast"),
    FoeKind.BIRD: _("Bird"),
}


class ContestAction(GmAction):
    """Subclasses write `change`. Any foe that it removes goes to Recently deleted."""

    quiet = True

    @property
    def contest(self) -> Contest:
        return CONTEST.whole(self.state)

    @property
    def foe(self) -> Foe:
        return self.contest.foe(self.kwargs["key"])

    def change(self, form: Any) -> Outcome[Contest]:
        raise NotImplementedError

    def perform(self, action: Action, form: Any) -> None:
        contest, events = self.change(form)
        staying = {foe.key for foe in contest.foes}
        for foe in self.contest.foes:
            if foe.key not in staying:
                recently_deleted.save_copy(action, "foe", foe.name, asdict(foe))
        CONTEST.save(action, contest, events)


class FoeForm(forms.Form):
    name = NameField(label=_("Name"))
    kind = pills(FOE_KINDS, label=_("Looks like"), initial=FoeKind.RAT)
    dice = CountField(label=_("Dice"), help_text=_("Stat plus skill."), most=MOST_FOE_RATING)
    rating = CountField(label=_("Determination"), least=1, most=MOST_FOE_RATING)

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields.update(gear_fields())


class AddFoe(ContestAction):
    template = "hm/gm/foes.html#add_dialog"
    form_class = FoeForm

    def form_options(self) -> dict[str, Any]:
        return {"initial": {"arms": Arms.NONE, "dice": 4, "rating": 2}}

    def change(self, form: FoeForm) -> Outcome[Contest]:
        return contests.add_foe(self.contest, Foe(**form.cleaned_data))


class EditFoeForm(EditingForm, FoeForm):
    pass


class EditFoe(ContestAction):
    template = "hm/gm/foes.html#edit_dialog"
    form_class = EditFoeForm

    def form_options(self) -> dict[str, Any]:
        return {"initial": asdict(self.foe)}

    def context(self, form: forms.Form) -> dict[str, Any]:
        return super().context(form) | {"foe": self.foe}

    def change(self, form: EditFoeForm) -> Outcome[Contest]:
        return contests.change_foe(self.contest, replace(self.foe, **form.edits()))


class HarmFoe(ContestAction):
    form_class = HarmForm

    def change(self, form: HarmForm) -> Outcome[Contest]:
        return contests.harm_foe(self.contest, self.kwargs["key"], form.cleaned_data["amount"])


class RestoreFoe(ContestAction):
    form_class = RecoveryForm

    def change(self, form: RecoveryForm) -> Outcome[Contest]:
        return contests.restore_foe(self.contest, self.kwargs["key"], form.cleaned_data["amount"])


class RemoveFoe(ContestAction):
    def change(self, form: Any) -> Outcome[Contest]:
        return contests.remove_foe(self.contest, self.kwargs["key"])


def _put_back(action: Action, contents: Any) -> None:
    foe = TypeAdapter(Foe).validate_python(contents)
    CONTEST.save(action, *contests.add_foe(CONTEST.whole(action.state), foe))


FEATURE = Feature(
    urls=[
        path("c/<slug:slug>/foes/", AddFoe.as_view(), name="add-foe"),
        path("c/<slug:slug>/foes/<int:key>/", EditFoe.as_view(), name="edit-foe"),
        path("c/<slug:slug>/foes/<int:key>/harm/", HarmFoe.as_view(), name="harm-foe"),
        path("c/<slug:slug>/foes/<int:key>/restore/", RestoreFoe.as_view(), name="restore-foe"),
        path("c/<slug:slug>/foes/<int:key>/remove/", RemoveFoe.as_view(), name="remove-foe"),
    ],
    wording=["hm/gm/foes.html"],
    places={"party-actions": "hm/gm/foes.html#party_button"},
    deletables={"foe": Deletable(_("Foe"), _put_back)},
)
