"""Rewriting the parts of a sheet that are words."""

from typing import Any

from campaigns.door import Action
from campaigns.forms import EditingForm
from rules.mouseguard import edits
from rules.mouseguard.guard import Guard
from rules.outcomes import Outcome
from sheets.documents.views import Renaming
from sheets.mouseguard.forms.story import ConvictionsForm, DetailsForm, GearForm, TiesForm
from sheets.mouseguard.views.base import GuardAction


class _Rewrite(GuardAction):
    quiet = True

    def form_options(self) -> dict[str, Any]:
        return {"initial": vars(self.sheet) | vars(self.sheet.ties)}

    def change(self, action: Action, form: EditingForm) -> Outcome[Guard]:
        return edits.rewrite(self.sheet, **form.edits())


class EditDetails(_Rewrite, Renaming[Guard]):
    template = "mouseguard/dialogs/details.html"
    form_class = DetailsForm


class EditConvictions(_Rewrite):
    template = "mouseguard/dialogs/convictions.html"
    form_class = ConvictionsForm


class EditGear(_Rewrite):
    template = "mouseguard/dialogs/gear.html"
    form_class = GearForm


class EditTies(_Rewrite):
    template = "mouseguard/dialogs/ties.html"
    form_class = TiesForm
