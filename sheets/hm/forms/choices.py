"""Fields that choose among the rules' values."""

from collections.abc import Iterable, Mapping
from typing import Any

from django import forms


def one_of(labels: Mapping[Any, Any], **options: Any) -> forms.TypedChoiceField:
    """It cleans to one of the keys. A key of None is the choice of nothing."""
    keys = {str(key): key for key in labels}
    choices = [("" if key is None else key, label) for key, label in labels.items()]
    options = {"empty_value": None, "required": None not in labels} | options
    return forms.TypedChoiceField(choices=choices, coerce=lambda it: keys.get(str(it)), **options)


def pills(labels: Mapping[Any, Any], **options: Any) -> forms.TypedChoiceField:
    return one_of(labels, widget=forms.RadioSelect, **options)


def number_in(numbers: Iterable[int], **options: Any) -> forms.TypedChoiceField:
    return one_of({number: number for number in numbers}, **options)
