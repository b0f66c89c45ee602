"""What every feature builds on: the stored adventurers, and the bases of forms and views."""

from typing import Any, ClassVar

from django import forms
from django.templatetags.static import static
from django.utils.translation import gettext as _

from campaigns.registry import Summary
from rules.documents import Format
from rules.mazerats.adventurer import Adventurer
from sheets.documents.party import Sheets
from sheets.documents.views import SheetAction


def face_url(face: int) -> str:
    return static(f"mazerats/faces/{face}.svg")


def _summary(sheet: Adventurer) -> Summary:
    level = _("Level %(level)s") % {"level": sheet.level}
    return Summary(face_url(sheet.face), " · ".join(filter(None, [sheet.profession, level])))


SHEETS = Sheets("mazerats", Format(Adventurer), _summary)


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
