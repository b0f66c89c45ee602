"""The campaign's one setting: which faces of a die succeed."""

from types import SimpleNamespace
from typing import Any

from django import forms
from django.urls import path
from django.utils.translation import gettext_lazy as _

from campaigns.door import Action
from campaigns.registry import Feature
from rules.hm.settings import LOWEST_FACES, SIDES, set_faces
from sheets.hm.base import GmAction, pills
from sheets.hm.documents import SETTINGS

FACES = {lowest: f"{lowest}–{SIDES}" if lowest < SIDES else str(SIDES) for lowest in LOWEST_FACES}


class FacesForm(forms.Form):
    lowest = pills(FACES, label=_("A die succeeds on"))


class SetFaces(GmAction):
    template = "hm/gm/settings.html#faces_dialog"
    form_class = FacesForm

    def form_options(self) -> dict[str, Any]:
        return {"initial": {"lowest": SETTINGS.whole(self.state).succeeds_from}}

    def perform(self, action: Action, form: FacesForm) -> None:
        SETTINGS.save(action, *set_faces(SETTINGS.whole(self.state), form.cleaned_data["lowest"]))


FEATURE = Feature(
    urls=[path("c/<slug:slug>/faces/", SetFaces.as_view(), name="faces")],
    wording=["hm/gm/settings.html"],
    places={
        "sheet-more": "hm/gm/settings.html#sheet_menu",
        "party-more": "hm/gm/settings.html#party_menu",
    },
    template_helpers={"hm_settings": SimpleNamespace(FACES=FACES)},
)
