"""Fields that several of the game's forms share. Their limits are the sheet's."""

from collections.abc import Iterable, Mapping
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from campaigns.fields import NameField, TextField
from rules.documents import LINE_LENGTH, TEXT_LENGTH
from rules.mouseguard.guard import Fur
from rules.mouseguard.ranks import Rank


class LineField(NameField):
    """`suggestions` is the id of a datalist."""

    def __init__(self, *, required: bool = False, suggestions: str = "", **kwargs: Any) -> None:
        super().__init__(max_length=LINE_LENGTH, required=required, **kwargs)
        if suggestions:
            self.widget.attrs["list"] = suggestions


class PassageField(TextField):
    def __init__(self, **kwargs: Any) -> None:
        widget = forms.Textarea({"rows": 2})
        super().__init__(max_length=TEXT_LENGTH, required=False, widget=widget, **kwargs)


def radios(choices: Iterable[tuple[Any, Any]] = (), **kwargs: Any) -> forms.TypedChoiceField:
    return forms.TypedChoiceField(choices=list(choices), widget=forms.RadioSelect, **kwargs)


def offer(form: forms.Form, name: str, choices: Mapping[Any, Any]) -> None:
    """For a field whose choices depend on the sheet."""
    field: Any = form.fields[name]
    field.choices = choices


def rank_field(**kwargs: Any) -> forms.TypedChoiceField:
    return radios([(rank, rank.label) for rank in Rank], label=_("Rank"), coerce=Rank, **kwargs)


def fur_field(**kwargs: Any) -> forms.TypedChoiceField:
    return radios([(fur, fur.title()) for fur in Fur], label=_("Fur"), coerce=Fur, **kwargs)
