"""Forms that many features build on."""

from typing import Any, cast

from django import forms
from django.http import QueryDict
from django.utils.functional import cached_property

from campaigns.fields import HiddenList


def set_choices(form: forms.Form, name: str, choices: object) -> None:
    """For a field whose choices depend on the table. It takes what Django's `choices` does."""
    field: Any = form.fields[name]
    field.choices = choices


class PartlyEditingForm(forms.Form):
    """A form in which the fields with `show_hidden_initial` edit stored values.

    Its `initial` must hold what is stored now.
    """

    @cached_property
    def changed_data(self) -> list[str]:
        """What differs from when the form opened, or was filled in and differs from now.

        The page names in `touched` the fields that were filled in by hand.
        """
        since_opening, touched = super().changed_data, self.data.get("touched", "").split()
        return [
            each.name
            for each in self
            if each.name in since_opening
            or (each.html_name in touched and each.field.has_changed(each.initial, each.data))
        ]

    def full_clean(self) -> None:
        for each in self if self.is_bound else ():
            if isinstance(each.field, forms.MultipleChoiceField) and each.field.show_hidden_initial:
                self._merge_ticks(each)
        super().full_clean()

    def _merge_ticks(self, boxes: forms.BoundField) -> None:
        """Only the boxes that were toggled are edits. The others follow what is stored now."""
        opened = set(HiddenList().value_from_datadict(self.data, None, boxes.html_initial_name))
        sent = boxes.data or []
        toggled = opened.symmetric_difference(sent)
        if toggled and boxes.initial is not None:
            now = [str(each) for each in boxes.initial]
            ticked = [it for it in now if it not in toggled] + [it for it in sent if it in toggled]
            self.data = cast(QueryDict, self.data).copy()
            self.data.setlist(boxes.html_name, ticked)


class EditingForm(PartlyEditingForm):
    """Writes only the fields that were edited, so that a change made meanwhile survives."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        for field in self.fields.values():
            field.show_hidden_initial = True
            if isinstance(field, forms.MultipleChoiceField):
                field.hidden_widget = HiddenList

    def edits(self) -> dict[str, Any]:
        return {name: self.cleaned_data[name] for name in self.changed_data}

    def write(self, row: object) -> None:
        for name, value in self.edits().items():
            setattr(row, name, value)


class SwitchForm(forms.Form):
    """Says on or off, not "toggle", so two people who tap at once do not cancel each other."""

    on = forms.BooleanField(required=False)
