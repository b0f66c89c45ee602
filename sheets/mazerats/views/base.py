from typing import Any, ClassVar

from django import forms

from rules.mazerats.adventurer import Adventurer
from sheets.documents.views import SheetAction
from sheets.mazerats.forms.base import SheetForm
from sheets.mazerats.stored import SHEETS


class AdventurerAction(SheetAction[Adventurer]):
    sheets = SHEETS
    form_class: ClassVar[type[forms.Form]] = SheetForm

    def initial(self) -> dict[str, Any]:
        return {}

    def form_options(self) -> dict[str, Any]:
        return {"sheet": self.sheet, "initial": self.initial()}
