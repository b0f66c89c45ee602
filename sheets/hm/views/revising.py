"""Editing one part of a sheet, which is also how a mouse advances."""

from typing import Any

from django import forms

from campaigns.door import Action
from rules.hm.mouse import Mouse
from rules.hm.revising import revise
from rules.hm.stats import Stat
from rules.outcomes import Outcome
from sheets.documents.views import Renaming
from sheets.hm.forms import mouse as parts
from sheets.hm.forms.mouse import DrivesForm, Fields, RevisionForm
from sheets.hm.views.base import MouseAction


class Revision(MouseAction):
    form_class = RevisionForm
    quiet = True

    def fields(self) -> Fields:
        raise NotImplementedError

    def form_options(self) -> dict[str, Any]:
        return {"mouse": self.sheet, "fields": self.fields()}

    def change(self, action: Action, form: RevisionForm) -> Outcome[Mouse]:
        return revise(self.sheet, form.written())


class EditDetails(Revision, Renaming[Mouse]):
    template = "hm/dialogs/details.html"

    def fields(self) -> Fields:
        return parts.details()


class EditStat(Revision):
    template = "hm/dialogs/stat.html"

    @property
    def stat(self) -> Stat:
        return self.named("stat", Stat)

    def fields(self) -> Fields:
        return parts.ratings(self.stat)

    def context(self, form: forms.Form) -> dict[str, Any]:
        return super().context(form) | {"stat": self.stat}


class EditDrives(Revision):
    template = "hm/dialogs/drives.html"
    form_class = DrivesForm

    def fields(self) -> Fields:
        return parts.drives()


class EditWinters(Revision):
    template = "hm/dialogs/winters.html"

    def fields(self) -> Fields:
        return parts.winters()
