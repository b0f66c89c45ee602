"""What the GM's features share: loading and saving the party, and the bases of forms and views."""

from collections.abc import Iterable, Mapping
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from campaigns.door import Action
from campaigns.state import CampaignState
from rules.mazerats.adventurer import Adventurer, Company
from rules.mazerats.expedition import Expedition, Party
from rules.outcomes import Event
from sheets.documents.views import TableAction
from sheets.mazerats.documents import EXPEDITION, SHEETS


def company_of(state: CampaignState) -> Company:
    return {member.key: member.sheet for member in SHEETS.party(state)}


def expedition_of(state: CampaignState) -> Expedition:
    return EXPEDITION.whole(state).upgraded()


def party_of(state: CampaignState) -> Party:
    return Party(expedition_of(state), company_of(state))


def save_company(action: Action, company: Company) -> None:
    for member in SHEETS.party(action.state):
        if company[member.key] != member.sheet:
            member.save(action, company[member.key])


def save_party(action: Action, party: Party, events: Iterable[Event]) -> None:
    save_company(action, party.company)
    EXPEDITION.save(action, party.expedition, events)


class WhoForm(forms.Form):
    """A checkbox for each key of `named`. All are ticked at first."""

    def __init__(self, *args: Any, named: Mapping[str, str], **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["who"] = forms.MultipleChoiceField(
            label=_("Who"),
            choices=list(named.items()),
            initial=list(named),
            required=False,
            widget=forms.CheckboxSelectMultiple,
            error_messages={"invalid_choice": _("One of them has just left the party.")},
        )

    def clean_who(self) -> list[str]:
        return list(dict.fromkeys(self.cleaned_data["who"]))


class GmAction(TableAction[Adventurer]):
    sheets = SHEETS
    gm_only = True
