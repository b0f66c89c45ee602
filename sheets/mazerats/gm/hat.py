"""The Hat, from which a name is drawn for a level at the end of each session."""

from collections.abc import Collection, Mapping
from typing import Any

from django import forms
from django.urls import include, path
from django.utils.translation import gettext_lazy as _

from campaigns.door import Action
from campaigns.journal import sessions
from campaigns.live.regions import Audience, Region, gm_may_change
from campaigns.registry import Feature
from campaigns.seats import SeatRenamed
from campaigns.state import CampaignState
from rules.mazerats import hat
from rules.mazerats.hat import Hat, Players
from rules.outcomes import Refusal
from sheets.documents.table import seat_key
from sheets.mazerats.documents import HAT, SHEETS
from sheets.mazerats.gm.base import GmAction, WhoForm, company_of, save_company


def players_of(state: CampaignState) -> Players:
    """The players with an adventurer in the party, whose names go in The Hat."""
    owners = (member.character.owner for member in SHEETS.party(state))
    return {seat_key(owner.pk): owner.name for owner in owners}


def hat_of(state: CampaignState, formerly: Mapping[str, str] = {}) -> Hat:
    """`formerly` gives the name that a player had until just now."""
    owners = (member.character.owner for member in SHEETS.everyone(state).values())
    names = {seat_key(owner.pk): owner.name for owner in owners}
    return HAT.whole(state).upgraded({**names, **formerly})


def on_seat_renamed(action: Action, renamed: SeatRenamed) -> None:
    """Upgrade a version 1 Hat, which lists players by name, before a name changes hands."""
    if HAT.whole(action.state).drawn:
        by_seat = hat_of(action.state, {seat_key(action.seat.pk): renamed.before})
        with action.beyond_undo():
            HAT.save(action, by_seat)


class TheHat(Region):
    name = "hat"
    template = "mazerats/gm/hat.html#hat"

    def context(self, state: CampaignState, audience: Audience, subject: str) -> dict[str, Any]:
        players = players_of(state)
        inside = hat_of(state).holds(players)
        return {"players": players, "inside": inside, "may_change": gm_may_change(state, audience)}


def end_session(action: Action, came: Collection[str]) -> None:
    """Reward the adventurers who `came`: a lesson for each, and a level for the one drawn."""
    state = action.state
    present = {
        member.key: seat_key(member.character.owner_id)
        for member in SHEETS.party(state)
        if member.key in came
    }
    (drawn_from, company), events = hat.end_session(
        hat_of(state), company_of(state), players_of(state), present, action.dice
    )
    save_company(action, company)
    HAT.save(action, drawn_from, events)


class DrawForm(WhoForm):
    # The session that was under way when the dialog opened, so that it is ended only once.
    session = forms.IntegerField(required=False, widget=forms.HiddenInput)


class Draw(GmAction):
    """Draws a name, and ends the session if one is under way."""

    template = "mazerats/gm/hat.html#draw_dialog"
    form_class = DrawForm

    def form_options(self) -> dict[str, Any]:
        named = {it.key: f"{it.character.owner.name} ({it.character.name})" for it in self.party}
        seated = [it.key for it in self.party if it.character.owner.removed_at is None]
        session = sessions.under_way(self.state.campaign)
        return {"named": named, "initial": {"who": seated, "session": session and session.number}}

    def context(self, form: forms.Form) -> dict[str, Any]:
        return {"session": sessions.under_way(self.state.campaign)}

    def perform(self, action: Action, form: DrawForm) -> str | None:
        came, session = form.cleaned_data["who"], sessions.under_way(action.campaign)
        if form.cleaned_data["session"] not in (None, session and session.number):
            raise Refusal(_("That session has already ended."))
        if came or not session:
            end_session(action, came)
        return sessions.finish(action)


class Refill(GmAction):
    template = "mazerats/gm/hat.html#refill_dialog"
    form_class = WhoForm

    def form_options(self) -> dict[str, Any]:
        players = players_of(self.state)
        return {"named": players, "initial": {"who": hat_of(self.state).holds(players)}}

    def perform(self, action: Action, form: WhoForm) -> None:
        inside = form.cleaned_data["who"]
        HAT.save(action, *hat.refill(hat_of(self.state), players_of(self.state), inside))


_urls = [
    path("hat/draw/", Draw.as_view(), name="draw"),
    path("hat/", Refill.as_view(), name="hat"),
]

FEATURE = Feature(
    urls=[path("c/<slug:slug>/", include(_urls))],
    regions=[TheHat()],
    wording=["mazerats/gm/hat.html"],
    reactions={SeatRenamed: on_seat_renamed},
    session_ending=Draw,
    places={
        "below-party": "mazerats/gm/hat.html#below_party",
        "party-more": "mazerats/gm/hat.html#party_menu",
    },
)
