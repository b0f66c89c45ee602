"""The GM's turn and the players' turn, and the strips that show it with the season and weather."""

from typing import Any

from django import forms
from django.urls import path

from campaigns.door import Action
from campaigns.live.regions import Audience, Region, gm_may_change
from campaigns.registry import Feature
from campaigns.state import CampaignState
from rules.mouseguard.patrol import seasons, turns
from rules.mouseguard.patrol.turns import Whose
from rules.mouseguard.testing import TestRolled
from sheets.documents.views import SheetRegion
from sheets.mouseguard.documents import SHEETS, TURN, YEAR
from sheets.mouseguard.gm.base import PatrolAction, who_rolled


def _now(state: CampaignState, audience: Audience) -> dict[str, Any]:
    for_gm = audience is Audience.GM
    return {"year": YEAR.seen(state, for_gm=for_gm), "turn": TURN.seen(state, for_gm=for_gm)}


class PartyStrip(Region):
    name = "today"
    template = "mouseguard/gm/turns.html#party_strip"

    def context(self, state: CampaignState, audience: Audience, subject: str) -> dict[str, Any]:
        may_change = gm_may_change(state, audience)
        return _now(state, audience) | {"may_change": may_change, "mice": SHEETS.party(state)}


class SheetStrip(SheetRegion):
    name = "outlook"
    template = "mouseguard/gm/turns.html#sheet_strip"
    sheets = SHEETS

    def context(self, state: CampaignState, audience: Audience, subject: str) -> dict[str, Any]:
        now = _now(state, audience)
        may_choose = bool(seasons.choices(now["year"], subject))
        return super().context(state, audience, subject) | now | {"may_choose": may_choose}


class TurnForm(forms.Form):
    whose = forms.TypedChoiceField(choices=[(each, each) for each in Whose], coerce=Whose)


class BeginTurn(PatrolAction):
    form_class = TurnForm
    quiet = True

    def perform(self, action: Action, form: TurnForm) -> None:
        TURN.save(action, *turns.begin(TURN.whole(self.state), form.cleaned_data["whose"]))


def pay_for_test(action: Action, rolled: TestRolled) -> None:
    mouse, turn = who_rolled(action, rolled), TURN.whole(action.state)
    (turn, guard), events = turns.pay_for_test(turn, mouse.key, mouse.sheet)
    mouse.save(action, guard)
    TURN.save(action, turn, events)


FEATURE = Feature(
    urls=[path("c/<slug:slug>/seasons/turn/", BeginTurn.as_view(), name="begin-turn")],
    regions=[PartyStrip(), SheetStrip()],
    wording=["mouseguard/gm/turns.html"],
    reactions={TestRolled: pay_for_test},
    places={
        "above-party": "mouseguard/gm/turns.html#above_party",
        "above-sheet": "mouseguard/gm/turns.html#above_sheet",
    },
)
