"""A Winter passes once for each mouse, whether its player or the GM says so first."""

from dataclasses import dataclass

from django.utils.translation import gettext as _

from campaigns.door import Action
from rules.hm.revising import spend_winter, winter_with_party
from rules.outcomes import Event, Refusal
from sheets.hm.forms.table import WinterForm
from sheets.hm.gm.store import WINTER, Winter
from sheets.hm.gm.views.base import GmAction
from sheets.hm.views.base import MouseAction


class SpendWinter(MouseAction):
    template = "hm/dialogs/winter.html"
    form_class = WinterForm

    def perform(self, action: Action, form: WinterForm) -> None:
        self.member.save(action, *spend_winter(self.sheet, form.cleaned_data["place"]))
        spent = dict.fromkeys((*WINTER.whole(self.state).spent, self.member.key))
        WINTER.save(action, Winter(tuple(spent)))


@dataclass(frozen=True)
class WinteredAlready(Event):
    kind = "wintered_already"
    who: str


class PassWinter(GmAction):
    template = "hm/dialogs/winter.html"
    form_class = WinterForm

    def check(self) -> None:
        super().check()
        if not self.party:
            raise Refusal(_("There is nobody in the party."))

    def perform(self, action: Action, form: WinterForm) -> None:
        spent = WINTER.whole(self.state).spent
        for member in self.party:
            if member.key in spent:
                action.log(WinteredAlready(who=member.sheet.name))
            else:
                member.save(action, *winter_with_party(member.sheet, form.cleaned_data["place"]))
        WINTER.save(action, Winter())
