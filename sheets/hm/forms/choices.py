"""Fields that choose among the rules' values."""

from collections.abc import Iterable, Mapping
from typing import Any

from django import forms

from sheets.documents.fields import one_of


def pills(labels: Mapping[Any, Any], **options: Any) -> forms.TypedChoiceField:
    return one_of(labels, widget=forms.RadioSelect, **options)


def number_in(numbers: Iterable[int], **options: Any) -> forms.TypedChoiceField:
    return one_of({number: number for number in numbers}, **options)
