from typing import Any

from django import forms
from django.utils.translation import gettext as _

from campaigns.door import Action
from campaigns.journal import sessions
from rules.mazerats import hat
from rules.outcomes import Refusal
from sheets.mazerats.gm.forms import DrawForm, WhoForm
from sheets.mazerats.gm.table import HAT, end_session, hat_of, players_of
from sheets.mazerats.gm.views.base import GmAction


class Draw(GmAction):
    """This is how a session of Maze Rats ends."""

    template = "mazerats/hat/draw.html"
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
    template = "mazerats/hat/refill.html"
    form_class = WhoForm

    def form_options(self) -> dict[str, Any]:
        players = players_of(self.state)
        return {"named": players, "initial": {"who": hat_of(self.state).holds(players)}}

    def perform(self, action: Action, form: WhoForm) -> None:
        inside = form.cleaned_data["who"]
        HAT.save(action, *hat.refill(hat_of(self.state), players_of(self.state), inside))
