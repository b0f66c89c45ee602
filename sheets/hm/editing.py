"""Editing one part of a sheet, which is also how a mouse advances."""

from collections.abc import Mapping
from dataclasses import asdict, replace
from dataclasses import fields as dataclass_fields
from typing import Any, TypeAlias

from django import forms
from django.http import QueryDict
from django.urls import path
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from campaigns.door import Action
from campaigns.fields import NameField
from campaigns.forms import EditingForm
from campaigns.registry import Feature
from rules.hm.contenders import Arms
from rules.hm.editing import revise
from rules.hm.mouse import MOST_DRIVE_POINTS, MOST_DRIVES, MOST_WINTERS, Drive, Fur, Mouse
from rules.hm.stats import MOST_RATING, Skill, Stat
from rules.outcomes import Outcome
from sheets.documents.fields import LineField
from sheets.documents.views import Renaming
from sheets.hm.base import MouseAction, number_in, pills

Fields: TypeAlias = dict[str, forms.Field]

ARMS = {Arms.NONE: _("Unarmed"), Arms.LIGHT: _("Light weapons"), Arms.WAR: _("Weapons of war")}
FURS = {
    Fur.BROWN: _("Brown"),
    Fur.GREY: _("Grey"),
    Fur.SANDY: _("Sandy"),
    Fur.RUSSET: _("Russet"),
    Fur.BLACK: _("Black"),
    Fur.WHITE: _("White"),
}
_DRIVE_FIELDS = [each.name for each in dataclass_fields(Drive)]


def detail_fields() -> Fields:
    """Each is named for the field of `Mouse` that it edits."""
    return {
        "name": NameField(label=gettext("Name")),
        "calling": LineField(label=gettext("Calling")),
        "fur": pills(FURS, label=gettext("Fur")),
        **gear_fields(),
    }


def gear_fields() -> Fields:
    return {
        "arms": pills(ARMS, label=gettext("Weapons")),
        "armoured": forms.BooleanField(label=gettext("Wears armour"), required=False),
    }


def rating_fields(*stats: Stat) -> Fields:
    fields: Fields = {}
    for stat in stats:
        fields[stat.value] = number_in(range(MOST_RATING + 1), label=stat.label)
        for skill in stat.skills:
            fields[skill.value] = number_in(range(MOST_RATING + 1), label=skill.label)
            fields[f"focus_{skill}"] = LineField(
                label=gettext("%(skill)s specialisation") % {"skill": skill.label}
            )
    return fields


def drive_fields(*, rows: int, most_points: int) -> Fields:
    fields: Fields = {}
    for row in range(rows):
        fields[f"topic_{row}"] = LineField(label=gettext("Drive %(number)s") % {"number": row + 1})
        fields[f"points_{row}"] = number_in(range(1, most_points + 1), label=gettext("Points"))
    return fields


def winter_fields() -> Fields:
    places = {
        f"winter_{row}": LineField(label=gettext("Winter %(number)s") % {"number": row + 1})
        for row in range(MOST_WINTERS)
    }
    return {"age": number_in(range(MOST_WINTERS + 1), label=gettext("Age in Winters")), **places}


def _form_values(mouse: Mouse) -> dict[str, Any]:
    """The mouse's fields, and a value for each stat, skill, Drive and Winter in a form."""
    values = vars(mouse) | {stat.value: mouse.stats[stat] for stat in Stat}
    for skill in Skill:
        values[skill.value] = mouse.skill(skill)
        values[f"focus_{skill}"] = mouse.specialisations.get(skill, "")
    for row, drive in enumerate((*mouse.drives, *[Drive("")] * MOST_DRIVES)[:MOST_DRIVES]):
        values |= {f"{name}_{row}": getattr(drive, name) for name in _DRIVE_FIELDS}
    values["age"] = len(mouse.winters)
    for row, place in enumerate((*mouse.winters, *[""] * MOST_WINTERS)[:MOST_WINTERS]):
        values[f"winter_{row}"] = place
    return values


def _with_form_values(mouse: Mouse, changed: Mapping[str, Any]) -> Mouse:
    """The reverse of `_form_values`. Whatever is not in `changed` stays as it is."""
    values = _form_values(mouse) | dict(changed)
    drives = (_drive(**_drive_row(values, row)) for row in range(MOST_DRIVES))
    return replace(
        mouse,
        **{name: value for name, value in changed.items() if name in vars(mouse)},
        stats={stat: values[stat] for stat in Stat},
        skills={skill: values[skill] for skill in Skill if values[skill]},
        specialisations={skill: focus for skill in Skill if (focus := values[f"focus_{skill}"])},
        drives=tuple(drive for drive in drives if drive.topic),
        winters=tuple(values[f"winter_{row}"] for row in range(values["age"])),
    )


def _drive_row(values: Mapping[str, Any], row: int) -> dict[str, Any]:
    return {name: values[f"{name}_{row}"] for name in _DRIVE_FIELDS}


def _drive(topic: str, points: int, tapped: int) -> Drive:
    return Drive(topic, points, min(points, tapped))


class MouseForm(forms.Form):
    """Any of the sets of fields above, filled in from a mouse."""

    def __init__(self, data: QueryDict | None, *, mouse: Mouse, fields: Fields) -> None:
        super().__init__(data, initial=_form_values(mouse))
        self.mouse = mouse
        self.fields.update(fields)

    def edited_mouse(self) -> Mouse:
        """The mouse so far, from whichever fields are valid."""
        if not self.is_bound:
            return self.mouse
        self.is_valid()
        changed = self.cleaned_data.keys() & self.changed_data
        return _with_form_values(self.mouse, {name: self.cleaned_data[name] for name in changed})


class EditMouseForm(EditingForm, MouseForm):
    """Applies only the fields that were changed in it, so a stale dialog erases nothing."""


class DrivesForm(EditMouseForm):
    """Its rows are the Drives as they were when it opened, some of which may have gone since."""

    keys = forms.RegexField(r"^[0-9]{1,9}( [0-9]{1,9})*$", required=False, widget=forms.HiddenInput)

    def __init__(self, data: QueryDict | None, *, mouse: Mouse, fields: Fields) -> None:
        super().__init__(data, mouse=mouse, fields=fields)
        self.initial["keys"] = " ".join(map(str, mouse.keyed_drives))

    def edited_mouse(self) -> Mouse:
        """The form must be valid."""
        keys = dict(enumerate(map(int, self.cleaned_data["keys"].split())))
        kept, new = self.mouse.keyed_drives, []
        for row in range(MOST_DRIVES):
            typed = _drive_row(self.cleaned_data, row)
            edits = {name: typed[name] for name in typed if f"{name}_{row}" in self.changed_data}
            if (key := keys.get(row, -1)) in kept:
                kept[key] = _drive(**asdict(kept[key]) | edits)
            elif edits and typed["topic"]:
                new.append(_drive(**typed))
        return self.mouse.with_drives({key: it for key, it in kept.items() if it.topic}, new)


class EditAction(MouseAction):
    """A dialog that edits the part of the sheet that `fields` covers."""

    form_class = EditMouseForm
    quiet = True

    def fields(self) -> Fields:
        raise NotImplementedError

    def form_options(self) -> dict[str, Any]:
        return {"mouse": self.sheet, "fields": self.fields()}

    def change(self, action: Action, form: EditMouseForm) -> Outcome[Mouse]:
        return revise(self.sheet, form.edited_mouse())


class EditDetails(EditAction, Renaming[Mouse]):
    template = "hm/editing.html#details_dialog"

    def fields(self) -> Fields:
        return detail_fields()


class EditStat(EditAction):
    template = "hm/editing.html#stat_dialog"

    @property
    def stat(self) -> Stat:
        return self.named("stat", Stat)

    def fields(self) -> Fields:
        return rating_fields(self.stat)

    def context(self, form: forms.Form) -> dict[str, Any]:
        return super().context(form) | {"stat": self.stat}


class EditDrives(EditAction):
    template = "hm/editing.html#drives_dialog"
    form_class = DrivesForm

    def fields(self) -> Fields:
        tapped = {
            f"tapped_{row}": number_in(range(MOST_DRIVE_POINTS + 1), label=gettext("Tapped"))
            for row in range(MOST_DRIVES)
        }
        return drive_fields(rows=MOST_DRIVES, most_points=MOST_DRIVE_POINTS) | tapped

    def context(self, form: forms.Form) -> dict[str, Any]:
        return super().context(form) | {"rows": MOST_DRIVES}


class EditWinters(EditAction):
    template = "hm/editing.html#winters_dialog"

    def fields(self) -> Fields:
        return winter_fields()


FEATURE = Feature(
    urls=[
        path("characters/<slug:slug>/details/", EditDetails.as_view(), name="details"),
        path("characters/<slug:slug>/stats/<slug:stat>/", EditStat.as_view(), name="stat"),
        path("characters/<slug:slug>/drives/", EditDrives.as_view(), name="drives"),
        path("characters/<slug:slug>/winters/", EditWinters.as_view(), name="winters"),
    ],
    wording=["hm/editing.html"],
    places={"sheet-more": "hm/editing.html#sheet_menu"},
)
