from typing import Any

from django.http import QueryDict

from rules.dice import Dice
from rules.hm.creation import STARTING_DRIVE, YOUNG_WINTERS, create
from rules.hm.mouse import Mouse
from rules.hm.stats import Stat
from rules.outcomes import Outcome
from sheets.documents.creation import Creation
from sheets.hm.forms import mouse as parts
from sheets.hm.forms.mouse import MouseForm
from sheets.hm.store import SHEETS

# Only somewhere to start from: the notes give no numbers.
UNWRITTEN = Mouse(name="", stats=dict.fromkeys(Stat, 2), winters=("",) * YOUNG_WINTERS)


class MakeMouse(Creation[Mouse]):
    sheets = SHEETS
    template = "hm/creation/form.html"

    def form(self, data: QueryDict | None) -> MouseForm:
        fields = parts.details() | parts.ratings(*Stat) | parts.starting_drives() | parts.winters()
        return MouseForm(data, mouse=UNWRITTEN, fields=fields)

    def context(self, form: MouseForm) -> dict[str, Any]:
        return {"sheet": form.written(), "starting_drive": STARTING_DRIVE}

    def build(self, form: MouseForm, dice: Dice) -> Outcome[Mouse]:
        return create(form.written())
