"""The parts of a sheet as fields: all of them to make a mouse, and one part to edit it."""

from dataclasses import asdict
from typing import TypeAlias

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext as _

from campaigns.fields import NameField
from campaigns.forms import EditingForm
from rules.hm.creation import STARTING_DRIVE
from rules.hm.mouse import MOST_DRIVE_POINTS, MOST_DRIVES, MOST_WINTERS, Mouse
from rules.hm.stats import MOST_RATING, Stat
from sheets.documents.fields import LineField
from sheets.hm import labels
from sheets.hm.forms.choices import number_in, pills
from sheets.hm.forms.entries import DRIVE_ENTRIES, drive_of, entries_of, with_entries

Fields: TypeAlias = dict[str, forms.Field]


class MouseForm(forms.Form):
    def __init__(self, data: QueryDict | None, *, mouse: Mouse, fields: Fields) -> None:
        super().__init__(data, initial=entries_of(mouse))
        self.mouse = mouse
        self.fields.update(fields)

    def written(self) -> Mouse:
        """The mouse so far, from whichever fields are valid."""
        if not self.is_bound:
            return self.mouse
        self.is_valid()
        changed = self.cleaned_data.keys() & self.changed_data
        return with_entries(self.mouse, {name: self.cleaned_data[name] for name in changed})


class RevisionForm(EditingForm, MouseForm):
    pass


class DrivesForm(RevisionForm):
    """Its rows are the Drives as they were when it opened, some of which may have gone since."""

    keys = forms.RegexField(r"^[0-9]{1,9}( [0-9]{1,9})*$", required=False, widget=forms.HiddenInput)

    def __init__(self, data: QueryDict | None, *, mouse: Mouse, fields: Fields) -> None:
        super().__init__(data, mouse=mouse, fields=fields)
        self.initial["keys"] = " ".join(map(str, mouse.keyed_drives))

    def written(self) -> Mouse:
        """Of a form that is valid."""
        keys = dict(enumerate(map(int, self.cleaned_data["keys"].split())))
        kept, new = self.mouse.keyed_drives, []
        for row in range(MOST_DRIVES):
            typed = {name: self.cleaned_data[f"{name}_{row}"] for name in DRIVE_ENTRIES}
            edits = {name: typed[name] for name in typed if f"{name}_{row}" in self.changed_data}
            if (key := keys.get(row, -1)) in kept:
                kept[key] = drive_of(**asdict(kept[key]) | edits)
            elif edits and typed["topic"]:
                new.append(drive_of(**typed))
        return self.mouse.with_drives({key: it for key, it in kept.items() if it.topic}, new)


def details() -> Fields:
    return {
        "name": NameField(label=_("Name")),
        "calling": LineField(label=_("Calling")),
        "fur": pills(labels.FURS, label=_("Fur")),
        **gear(),
    }


def gear() -> Fields:
    return {
        "arms": pills(labels.ARMS, label=_("Weapons")),
        "armoured": forms.BooleanField(label=_("Wears armour"), required=False),
    }


def ratings(*stats: Stat) -> Fields:
    fields: Fields = {}
    for stat in stats:
        fields[stat.value] = number_in(range(MOST_RATING + 1), label=stat.label)
        for skill in stat.skills:
            fields[skill.value] = number_in(range(MOST_RATING + 1), label=skill.label)
            fields[f"focus_{skill}"] = LineField(
                label=_("%(skill)s specialisation") % {"skill": skill.label}
            )
    return fields


def starting_drives() -> Fields:
    return _drives(rows=STARTING_DRIVE, most=STARTING_DRIVE)


def drives() -> Fields:
    tapped = {
        f"tapped_{row}": number_in(range(MOST_DRIVE_POINTS + 1), label=_("Tapped"))
        for row in range(MOST_DRIVES)
    }
    return _drives(rows=MOST_DRIVES, most=MOST_DRIVE_POINTS) | tapped


def winters() -> Fields:
    places = {
        f"winter_{row}": LineField(label=_("Winter %(number)s") % {"number": row + 1})
        for row in range(MOST_WINTERS)
    }
    return {"age": number_in(range(MOST_WINTERS + 1), label=_("Age in Winters")), **places}


def _drives(*, rows: int, most: int) -> Fields:
    fields: Fields = {}
    for row in range(rows):
        fields[f"topic_{row}"] = LineField(label=_("Drive %(number)s") % {"number": row + 1})
        fields[f"points_{row}"] = number_in(range(1, most + 1), label=_("Points"))
    return fields
