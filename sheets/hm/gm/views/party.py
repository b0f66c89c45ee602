"""What the GM does to the whole table."""

from typing import Any

from django.utils.translation import gettext as _

from campaigns.door import Action
from rules.hm.settings import set_faces
from rules.outcomes import Refusal
from sheets.hm.forms.table import FacesForm
from sheets.hm.gm.sessions import refresh_party
from sheets.hm.gm.views.base import GmAction
from sheets.hm.store import SETTINGS


class SetFaces(GmAction):
    template = "hm/dialogs/faces.html"
    form_class = FacesForm

    def form_options(self) -> dict[str, Any]:
        return {"initial": {"lowest": SETTINGS.whole(self.state).succeeds_from}}

    def perform(self, action: Action, form: FacesForm) -> None:
        SETTINGS.save(action, *set_faces(SETTINGS.whole(self.state), form.cleaned_data["lowest"]))


class RefreshDrive(GmAction):
    def perform(self, action: Action, form: Any) -> None:
        refresh_party(action)
        if not action.events:
            raise Refusal(_("Nobody has tapped any Drive."))
