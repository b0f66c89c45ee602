from enum import StrEnum
from typing import Any, ClassVar, TypeVar

from django import forms
from django.http import Http404

from rules.mazerats.adventurer import Adventurer
from sheets.documents.views import SheetAction
from sheets.mazerats.forms.base import SheetForm
from sheets.mazerats.stored import SHEETS

Key = TypeVar("Key", bound=StrEnum)


class AdventurerAction(SheetAction[Adventurer]):
    sheets = SHEETS
    form_class: ClassVar[type[forms.Form]] = SheetForm

    def initial(self) -> dict[str, Any]:
        return {}

    def form_options(self) -> dict[str, Any]:
        return {"sheet": self.sheet, "initial": self.initial()}

    def named(self, argument: str, keys: type[Key]) -> Key:
        """What the address names."""
        try:
            return keys(self.kwargs[argument])
        except ValueError:
            raise Http404 from None
