from typing import Any

from django.http import QueryDict

from campaigns.state import CampaignState
from rules.dice import Dice, RandomDice
from rules.mouseguard.guard import Guard
from rules.mouseguard.recruitment.building import build
from rules.mouseguard.recruitment.review import barred, recruit
from rules.mouseguard.recruitment.suggestions import filled_in
from rules.outcomes import Outcome
from sheets.documents.creation import Creation
from sheets.mouseguard.forms.recruitment import RecruitForm
from sheets.mouseguard.store import SHEETS


class Recruit(Creation[Guard]):
    sheets = SHEETS
    template = "mouseguard/creation/steps.html"

    def form(self, data: QueryDict | None) -> RecruitForm:
        form = RecruitForm(data, self._patrol())
        if data and "preview" in data and "suggest" in data:
            form.full_clean()
            suggested = filled_in(form.choices, form.patrol, RandomDice())
            return RecruitForm(form.with_blanks_from(suggested), form.patrol)
        return form

    def context(self, form: RecruitForm) -> dict[str, Any]:
        choices = form.choices
        return {"choices": choices, "recruit": build(choices), "barred": barred(choices)}

    def build(self, form: RecruitForm, dice: Dice) -> Outcome[Guard]:
        # The patrol is read again, since another recruit may just have taken the specialty.
        return recruit(form.choices, self._patrol())

    def _patrol(self) -> list[Guard]:
        members = SHEETS.party(CampaignState(self.seat.campaign)) if self.seat else []
        return [member.sheet for member in members]
