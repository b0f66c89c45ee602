"""Fields that give the rules' own values."""

from collections.abc import Iterable, Mapping
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from rules.mazerats.adventurer import FACES
from rules.mazerats.body import Part
from rules.mazerats.entries import Entry
from sheets.mazerats import labels


class KeyField(forms.TypedChoiceField):
    """One of the keys of a table of labels. With a label for `neither`, it may be None."""

    widget = forms.RadioSelect

    def __init__(self, named: Mapping[Any, Any], neither: Any = None, **kwargs: Any) -> None:
        keys = {str(key): key for key in named}
        choices = [*([("", neither)] if neither else []), *named.items()]
        kwargs = {"required": not neither, "initial": "" if neither else None} | kwargs
        super().__init__(
            choices=choices, coerce=lambda value: keys.get(str(value)), empty_value=None, **kwargs
        )


def entry_field(entries: Iterable[Entry], neither: Any, **kwargs: Any) -> KeyField:
    """The number of something that the sheet lists."""
    gone = {"invalid_choice": _("That is no longer on the sheet.")}
    named = {entry.id: entry.name for entry in entries}
    return KeyField(named, neither, error_messages=gone, **kwargs)


def face_field() -> KeyField:
    faces = {face: str(face) for face in range(1, FACES + 1)}
    return KeyField(faces, label=_("Face"), initial=1)


class PartsField(forms.MultipleChoiceField):
    widget = forms.CheckboxSelectMultiple

    def __init__(self, **kwargs: Any) -> None:
        super().__init__(choices=list(labels.PARTS.items()), required=False, **kwargs)

    def clean(self, value: Any) -> tuple[Part, ...]:
        chosen = super().clean(value)
        return tuple(part for part in Part if part in chosen)
