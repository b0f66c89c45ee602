"""Form fields that clean to a document's own values."""

from collections.abc import Mapping
from typing import Any

from django import forms

from campaigns.fields import NameField
from rules.documents import LINE_LENGTH


class LineField(NameField):
    """`suggestions` is the id of a datalist."""

    def __init__(self, *, required: bool = False, suggestions: str = "", **kwargs: Any) -> None:
        super().__init__(max_length=LINE_LENGTH, required=required, **kwargs)
        if suggestions:
            self.widget.attrs["list"] = suggestions


def one_of(labels: Mapping[Any, Any], **options: Any) -> forms.TypedChoiceField:
    """It cleans to one of the keys. A key of None is the choice of nothing."""
    keys = {str(key): key for key in labels}
    choices = [("" if key is None else key, label) for key, label in labels.items()]
    options = {"empty_value": None, "required": None not in labels} | options
    return forms.TypedChoiceField(choices=choices, coerce=lambda it: keys.get(str(it)), **options)
