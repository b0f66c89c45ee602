from typing import Any

from django import forms

from rules.mazerats.adventurer import Adventurer


class SheetForm(forms.Form):
    """A form whose choices depend on what the sheet lists."""

    def __init__(self, *args: Any, sheet: Adventurer, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.sheet = sheet
        self.fields.update(self.fields_from(sheet))

    def fields_from(self, sheet: Adventurer) -> dict[str, forms.Field]:
        return {}
