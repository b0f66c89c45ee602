from dataclasses import asdict, replace
from typing import Any

from campaigns.door import Action
from rules.outcomes import Outcome
from rules.savage.corrections import correct
from rules.savage.mouse import Mouse
from sheets.documents.views import Renaming
from sheets.savage.forms.background import DetailsForm
from sheets.savage.forms.corrections import (
    AdjustmentsForm,
    CorrectionForm,
    FeaturesForm,
    GearForm,
    TraitsForm,
)
from sheets.savage.views.base import MouseAction


class EditDetails(MouseAction, Renaming[Mouse]):
    template = "savage/dialogs/details.html"
    form_class = DetailsForm

    def form_options(self) -> dict[str, Any]:
        return {"initial": asdict(self.sheet.background) | {"name": self.sheet.name}}

    def change(self, action: Action, form: DetailsForm) -> Outcome[Mouse]:
        edits = form.edits()
        name = edits.pop("name", self.sheet.name)
        background = replace(self.sheet.background, **edits)
        return correct(self.sheet, replace(self.sheet, name=name, background=background))


class _Correction(MouseAction):
    def form_options(self) -> dict[str, Any]:
        return {"mouse": self.sheet}

    def change(self, action: Action, form: CorrectionForm) -> Outcome[Mouse]:
        return correct(self.sheet, form.applied_to(self.sheet))


class EditTraits(_Correction):
    template = "savage/dialogs/traits.html"
    form_class = TraitsForm


class EditFeatures(_Correction):
    template = "savage/dialogs/features.html"
    form_class = FeaturesForm


class EditGear(_Correction):
    template = "savage/dialogs/gear.html"
    form_class = GearForm


class Adjust(_Correction):
    template = "savage/dialogs/adjustments.html"
    form_class = AdjustmentsForm
