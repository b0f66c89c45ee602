"""Form fields that clean to the rules' own values."""

from collections.abc import Iterable, Mapping
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from rules.mazerats.adventurer import FACES
from rules.mazerats.body import Part
from rules.mazerats.entries import Entry
from sheets.documents.fields import one_of
from sheets.mazerats import labels


def key_field(
    named: Mapping[Any, Any], neither: Any = None, **kwargs: Any
) -> forms.TypedChoiceField:
    """Radio buttons for the keys of `named`. `neither` labels a first choice, which is None."""
    usual = {"widget": forms.RadioSelect, "initial": "" if neither else None}
    return one_of({None: neither, **named} if neither else named, **usual | kwargs)


def entry_field(entries: Iterable[Entry], neither: Any, **kwargs: Any) -> forms.TypedChoiceField:
    """A choice among a sheet's entries, which cleans to the id."""
    gone = {"invalid_choice": _("That is no longer on the sheet.")}
    named = {entry.id: entry.name for entry in entries}
    return key_field(named, neither, error_messages=gone, **kwargs)


def face_field() -> forms.TypedChoiceField:
    faces = {face: str(face) for face in range(1, FACES + 1)}
    return key_field(faces, label=_("Face"), initial=1)


class PartsField(forms.MultipleChoiceField):
    widget = forms.CheckboxSelectMultiple

    def __init__(self, **kwargs: Any) -> None:
        super().__init__(choices=list(labels.PARTS.items()), required=False, **kwargs)

    def clean(self, value: Any) -> tuple[Part, ...]:
        chosen = super().clean(value)
        return tuple(part for part in Part if part in chosen)
