from typing import Any

from django import forms

from campaigns.door import Action
from rules.savage import advancement, bennies
from rules.savage.mouse import MOST_XP
from sheets.savage.forms.bennies import NudgeForm
from sheets.savage.gm import pot
from sheets.savage.gm.forms import AwardForm
from sheets.savage.gm.pot import THE_POT
from sheets.savage.gm.views.base import ScreenAction


class Award(ScreenAction):
    template = "savage/party/award.html"
    form_class = AwardForm

    def form_options(self) -> dict[str, Any]:
        return {"mice": self.party}

    def perform(self, action: Action, form: AwardForm) -> None:
        for member in self.party:
            # One mouse at the limit must not cost the others theirs.
            xp = min(form.cleaned_data["xp"], MOST_XP - member.sheet.xp)
            if xp and member.key in form.cleaned_data["mice"]:
                member.save(action, *advancement.award(member.sheet, xp))


class RefreshBennies(ScreenAction):
    def perform(self, action: Action, form: forms.Form) -> None:
        pot.refresh(action)


class NudgePot(ScreenAction):
    form_class = NudgeForm
    quiet = True

    def perform(self, action: Action, form: NudgeForm) -> None:
        held = THE_POT.whole(self.state)
        THE_POT.save(action, *bennies.change_pot(held, form.cleaned_data["by"]))
