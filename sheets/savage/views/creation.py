from typing import Any

from rules.dice import Dice
from rules.outcomes import Outcome
from rules.savage import creation
from rules.savage.mouse import Mouse
from sheets.documents.creation import Creation
from sheets.savage.documents import MICE
from sheets.savage.forms.creation import BuildForm


class MakeMouse(Creation[Mouse]):
    sheets = MICE
    form_class = BuildForm
    template = "savage/creation/form.html"

    def build(self, form: BuildForm, dice: Dice) -> Outcome[Mouse]:
        return creation.create(form.build())

    def context(self, form: BuildForm) -> dict[str, Any]:
        review = creation.review(form.build())
        return {"review": review, "sheet": review.mouse}
