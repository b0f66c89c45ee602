"""The base form and view that the features of a sheet share."""

from typing import Any, ClassVar

from django import forms

from rules.mazerats.adventurer import Adventurer
from sheets.documents.views import SheetAction
from sheets.mazerats.documents import SHEETS


class SheetForm(forms.Form):
    """A form whose choices depend on what the sheet lists."""

    def __init__(self, *args: Any, sheet: Adventurer, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.sheet = sheet
        self.fields.update(self.fields_from(sheet))

    def fields_from(self, sheet: Adventurer) -> dict[str, forms.Field]:
        return {}


class AdventurerAction(SheetAction[Adventurer]):
    sheets = SHEETS
    form_class: ClassVar[type[forms.Form]] = SheetForm

    def initial(self) -> dict[str, Any]:
        return {}

    def form_options(self) -> dict[str, Any]:
        return {"sheet": self.sheet, "initial": self.initial()}
