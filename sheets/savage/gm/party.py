"""The party page: a live card for each mouse, and awarding XP."""

from typing import Any

from django import forms
from django.urls import path
from django.utils.translation import gettext_lazy as _

from campaigns.door import Action
from campaigns.fields import CountField
from campaigns.forms import set_choices
from campaigns.registry import Feature
from rules.savage import advancement
from rules.savage.mouse import MOST_XP, Mouse
from sheets.documents.party import Member
from sheets.documents.views import PartyRegion
from sheets.savage.base import GmAction
from sheets.savage.documents import SHEETS


class Party(PartyRegion):
    sheets = SHEETS
    template = "savage/gm/party.html#party_region"


class AwardForm(forms.Form):
    xp = CountField(label=_("XP each"), least=1, most=100, initial=2)
    mice = forms.MultipleChoiceField(
        label=_("For"),
        widget=forms.CheckboxSelectMultiple,
        error_messages={"required": _("Choose at least one mouse.")},
    )

    def __init__(self, *args: Any, mice: list[Member[Mouse]]) -> None:
        super().__init__(*args)
        self.initial["mice"] = [each.key for each in mice]
        set_choices(self, "mice", [(each.key, each.name) for each in mice])


class Award(GmAction):
    template = "savage/gm/party.html#award_dialog"
    form_class = AwardForm

    def form_options(self) -> dict[str, Any]:
        return {"mice": self.party}

    def perform(self, action: Action, form: AwardForm) -> None:
        for member in self.party:
            # Capped, since a refusal for a mouse at the limit would cancel the whole award.
            xp = min(form.cleaned_data["xp"], MOST_XP - member.sheet.xp)
            if xp and member.key in form.cleaned_data["mice"]:
                member.save(action, *advancement.award(member.sheet, xp))


FEATURE = Feature(
    urls=[path("c/<slug:slug>/award/", Award.as_view(), name="award")],
    regions=[Party()],
    places={"party-actions": "savage/gm/party.html#party_button"},
)
