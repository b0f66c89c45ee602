"""The whole party spends a Winter, except any mouse that has already spent it by itself."""

from dataclasses import dataclass

from django.urls import path
from django.utils.translation import gettext

from campaigns.door import Action
from campaigns.journal.sessions import SessionStarted
from campaigns.registry import Feature
from rules.hm.winters import winter_with_party
from rules.outcomes import Event, Refusal
from sheets.hm.base import GmAction
from sheets.hm.documents import WINTER, Winter
from sheets.hm.winters import WinterForm


@dataclass(frozen=True)
class WinteredAlready(Event):
    kind = "wintered_already"

    who: str


class PassWinter(GmAction):
    template = "hm/gm/winters.html#party_winter_dialog"
    form_class = WinterForm

    def check(self) -> None:
        super().check()
        if not self.party:
            raise Refusal(gettext("There is nobody in the party."))

    def perform(self, action: Action, form: WinterForm) -> None:
        spent = WINTER.whole(self.state).spent
        for member in self.party:
            if member.key in spent:
                action.log(WinteredAlready(who=member.sheet.name))
            else:
                member.save(action, *winter_with_party(member.sheet, form.cleaned_data["place"]))
        WINTER.save(action, Winter())


def _on_session_started(action: Action, started: SessionStarted) -> None:
    """A Winter that a mouse spent in an earlier session does not excuse it from the next."""
    WINTER.save(action, Winter())


FEATURE = Feature(
    urls=[path("c/<slug:slug>/winter/", PassWinter.as_view(), name="pass-winter")],
    wording=["hm/gm/winters.html"],
    reactions={SessionStarted: _on_session_started},
    places={"party-actions": "hm/gm/winters.html#party_button"},
)
