"""An adventurer's sheet: its tab, its live region, and editing the name and looks."""

from dataclasses import dataclass
from types import SimpleNamespace
from typing import Any

from django.urls import path
from django.utils.translation import gettext_lazy as _

from campaigns.door import Action
from campaigns.fields import NameField, TextField
from campaigns.forms import EditingForm
from campaigns.registry import Feature, Words
from rules.documents import TEXT_LENGTH
from rules.mazerats import checks, expedition, market, rests, tallies
from rules.mazerats.adventurer import Adventurer
from rules.outcomes import Event, Outcome
from sheets.documents.fields import LineField
from sheets.documents.views import Renaming, SheetRegion
from sheets.games import own_tab
from sheets.mazerats import drawings, labels
from sheets.mazerats.base import AdventurerAction, SheetForm
from sheets.mazerats.documents import SHEETS, face_url
from sheets.mazerats.fields import face_field

WORDS = Words(
    one=_("Adventurer"),
    everyone=_("All adventurers"),
    none_yet=_("No adventurers yet"),
    create=_("Make an adventurer"),
    keep=_("Keep this adventurer"),
    bring=_("Bring an adventurer"),
    import_one=_("Import an adventurer"),
    welcome=_("You have a seat. Now you need an adventurer."),
)


class Sheet(SheetRegion):
    sheets = SHEETS
    template = "mazerats/sheet.html#sheet_region"


class DetailsForm(EditingForm, SheetForm):
    name = NameField(label=_("Name"))
    profession = LineField(label=_("Profession"))
    looks = TextField(label=_("Looks"), required=False, max_length=TEXT_LENGTH)
    face = face_field()


@dataclass(frozen=True)
class DetailsChanged(Event):
    kind = "details_changed"

    who: str


class EditDetails(AdventurerAction, Renaming[Adventurer]):
    template = "mazerats/sheet.html#details_dialog"
    form_class = DetailsForm

    def initial(self) -> dict[str, Any]:
        return {name: getattr(self.sheet, name) for name in DetailsForm.base_fields}

    def change(self, action: Action, form: DetailsForm) -> Outcome[Adventurer]:
        edits = form.edits()
        # `Renaming` logs a new name.
        changed = edits.keys() - {"name"}
        return self.sheet.but(**edits), [DetailsChanged(who=self.sheet.name)] if changed else []


# What the templates may use, as `mazerats.NAME`.
_HELPERS = SimpleNamespace(
    WARES=market.WARES,
    checks=checks,
    drawings=drawings,
    expedition=expedition,
    face_url=face_url,
    labels=labels,
    rests=rests,
    tallies=tallies,
)


FEATURE = Feature(
    urls=[path("characters/<slug:slug>/details/", EditDetails.as_view(), name="details")],
    tabs=[own_tab(WORDS, "swords")],
    regions=[Sheet()],
    wording=["mazerats/sheet.html"],
    template_helpers={"mazerats": _HELPERS},
)
