"""The GM's own bennies, and fresh ones for everybody at the start of a session."""

from typing import Any

from django import forms
from django.urls import path

from campaigns.door import Action
from campaigns.journal.sessions import SessionStarted
from campaigns.live.regions import Audience, Region, gm_may_change
from campaigns.registry import Feature
from campaigns.state import CampaignState
from rules.savage import bennies
from sheets.models import Status
from sheets.savage.base import GmAction
from sheets.savage.bennies import StepForm
from sheets.savage.documents import SHEETS, THE_POT


class PotRegion(Region):
    name = "pot"
    template = "savage/gm/bennies.html#pot_region"

    def context(self, state: CampaignState, audience: Audience, subject: str) -> dict[str, Any]:
        for_gm = audience is Audience.GM
        return {
            "pot": THE_POT.seen(state, for_gm=for_gm),
            "may_change": gm_may_change(state, audience),
        }


class ChangePot(GmAction):
    form_class = StepForm
    quiet = True

    def perform(self, action: Action, form: StepForm) -> None:
        held = THE_POT.whole(self.state)
        THE_POT.save(action, *bennies.change_pot(held, form.cleaned_data["by"]))


class RefreshBennies(GmAction):
    def perform(self, action: Action, form: forms.Form) -> None:
        _refresh(action)


def _refresh(action: Action) -> None:
    """A mouse at home gets bennies too, since it may join in later, but earns the GM none."""
    for member in SHEETS.party(action.state, Status.ACTIVE, Status.HOME):
        member.save(action, *bennies.refresh(member.sheet))
    party = SHEETS.party(action.state)
    THE_POT.save(action, *bennies.refresh_pot(THE_POT.whole(action.state), len(party)))


def _on_session_started(action: Action, started: SessionStarted) -> None:
    _refresh(action)


FEATURE = Feature(
    urls=[
        path("c/<slug:slug>/bennies/", ChangePot.as_view(), name="pot"),
        path("c/<slug:slug>/bennies/refresh/", RefreshBennies.as_view(), name="refresh"),
    ],
    regions=[PotRegion()],
    reactions={SessionStarted: _on_session_started},
    places={
        "party-actions": "savage/gm/bennies.html#party_button",
        "below-party": "savage/gm/bennies.html#below_party",
    },
)
