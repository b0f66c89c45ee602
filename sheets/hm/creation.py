"""Making a mouse, with the same fields that later edit it."""

from typing import Any

from django.http import QueryDict

from campaigns.registry import Feature
from rules.dice import Dice
from rules.hm.creation import STARTING_DRIVE, YOUNG_WINTERS, create
from rules.hm.mouse import Mouse
from rules.hm.stats import Stat
from rules.outcomes import Outcome
from sheets.documents.creation import Creation
from sheets.documents.views import routes
from sheets.hm.documents import SHEETS
from sheets.hm.editing import MouseForm, detail_fields, drive_fields, rating_fields, winter_fields

# What the form starts with. The designer's notes give no starting numbers.
BLANK_MOUSE = Mouse(name="", stats=dict.fromkeys(Stat, 2), winters=("",) * YOUNG_WINTERS)


class MakeMouse(Creation[Mouse]):
    sheets = SHEETS
    template = "hm/creation.html#creation_form"

    def form(self, data: QueryDict | None) -> MouseForm:
        drives = drive_fields(rows=STARTING_DRIVE, most_points=STARTING_DRIVE)
        fields = detail_fields() | rating_fields(*Stat) | drives | winter_fields()
        return MouseForm(data, mouse=BLANK_MOUSE, fields=fields)

    def context(self, form: MouseForm) -> dict[str, Any]:
        return {"sheet": form.edited_mouse(), "starting_drive": STARTING_DRIVE}

    def build(self, form: MouseForm, dice: Dice) -> Outcome[Mouse]:
        return create(form.edited_mouse())


FEATURE = Feature(urls=routes(SHEETS, MakeMouse), wording=["hm/creation.html"])
