"""The GM starts and ends game sessions."""

from django import forms
from django.http import HttpRequest
from django.http.response import HttpResponseBase
from django.utils.translation import gettext as _

from campaigns import registry
from campaigns.door import Action
from campaigns.journal import sessions
from campaigns.journal.views.base import JournalAction, seat_at_table
from rules.outcomes import Refusal


class Start(JournalAction):
    gm_only = True

    def perform(self, action: Action, form: forms.Form) -> None:
        sessions.start(action)


class End(JournalAction):
    gm_only = True

    def perform(self, action: Action, form: forms.Form) -> str:
        number = str(sessions.require_under_way(action.campaign).number)
        # The button names the session that it ends, in case another has begun since.
        if self.request.POST.get("ending", number) != number:
            raise Refusal(_("That session has already ended."))
        return sessions.end(action).get_absolute_url()


def end(request: HttpRequest, slug: str) -> HttpResponseBase:
    """A game that gives something at the end of a session ends it in its own dialog."""
    ending = registry.session_ending(seat_at_table(request, slug).campaign.game) or End
    return ending.as_view()(request, slug=slug)
