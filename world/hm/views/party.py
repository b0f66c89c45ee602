"""What the GM does to the whole table."""

from typing import Any

from django.utils.translation import gettext as _

from campaigns.door import Action
from rules.hm.settings import set_faces
from rules.outcomes import Refusal
from sheets.hm.forms.table import FacesForm
from sheets.hm.store import SETTINGS
from world.hm.sessions import refresh_party
from world.hm.views.base import GmAction


class SetFaces(GmAction):
    template = "hm/dialogs/faces.html"
    form_class = FacesForm

    def form_options(self) -> dict[str, Any]:
        return {"initial": {"lowest": SETTINGS.whole(self.scene).succeeds_from}}

    def perform(self, action: Action, form: FacesForm) -> None:
        SETTINGS.keep(action, *set_faces(SETTINGS.whole(self.scene), form.cleaned_data["lowest"]))


class RefreshDrive(GmAction):
    def perform(self, action: Action, form: Any) -> None:
        refresh_party(action)
        if not action.events:
            raise Refusal(_("Nobody has tapped any Drive."))
