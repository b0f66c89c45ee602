"""The form fields that the qualities share. Each cleans to one of the rules' own values."""

from collections.abc import Mapping
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from campaigns.fields import CountField
from rules.savage.catalogue.qualities import Quality
from rules.savage.traits import DICE, Labelled

MOST_MODIFIER = 20


class ModifierField(CountField):
    """A signed number, which is 0 if left blank."""

    def __init__(self, *, most: int = MOST_MODIFIER, **kwargs: Any) -> None:
        super().__init__(**{"least": -most} | kwargs, most=most, required=False)

    def widget_attrs(self, widget: forms.Widget) -> dict[str, Any]:
        # A phone's number pad has no minus sign.
        return super().widget_attrs(widget) | {"inputmode": "text", "placeholder": "0"}

    def clean(self, value: Any) -> int:
        return super().clean(value) or 0


class DieField(forms.TypedChoiceField):
    """If it is not required, it cleans to None for no die."""

    def __init__(self, *, least: int = DICE[0], required: bool = True, **kwargs: Any) -> None:
        dice = [(die, f"d{die}") for die in DICE if die >= least]
        choices = dice if required else [("", _("None")), *dice]
        super().__init__(choices=choices, coerce=int, empty_value=None, required=required, **kwargs)


class LabelledField(forms.TypedChoiceField):
    def __init__(self, names: type[Labelled], **kwargs: Any) -> None:
        choices = [(each.value, each.label) for each in names]
        super().__init__(choices=choices, coerce=names, **kwargs)


class QualitiesField(forms.MultipleChoiceField):
    """Edges, Hindrances or armour. It cleans to a tuple of keys, each once."""

    widget = forms.CheckboxSelectMultiple

    def __init__(self, qualities: Mapping[str, Quality], **kwargs: Any) -> None:
        choices = [(key, each.name) for key, each in qualities.items()]
        super().__init__(choices=choices, required=False, **kwargs)

    def clean(self, value: Any) -> tuple[str, ...]:
        return tuple(dict.fromkeys(super().clean(value)))
