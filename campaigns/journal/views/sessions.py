"""The GM starts and ends game sessions."""

from django import forms

from campaigns.door import Action
from campaigns.journal import sessions
from campaigns.journal.views.base import JournalAction


class Start(JournalAction):
    gm_only = True

    def perform(self, action: Action, form: forms.Form) -> None:
        sessions.start(action)


class End(JournalAction):
    gm_only = True

    def perform(self, action: Action, form: forms.Form) -> str:
        return sessions.end(action).get_absolute_url()
