"""Fields and base forms that several features share."""

from collections.abc import Iterable, Mapping
from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.utils.text import capfirst
from django.utils.translation import gettext_lazy as _

from campaigns.door import Action
from campaigns.fields import CountField
from campaigns.forms import set_choices
from rules import notation
from rules.mausritter.scores import ATTRIBUTES, Stat
from rules.outcomes import Refusal, in_secret
from sheets.mausritter.holders import Holder

SET_OR_ADD = _("Type a new number, or a change like +5 or -2.")


def choices(labels: Mapping[Any, Any]) -> list[tuple[str, Any]]:
    return [(str(key), label) for key, label in labels.items()]


def holder_choices(holders: Iterable[Holder]) -> list[tuple[int, str]]:
    return [(h.id, capfirst(h.name) if h.inventory.is_stash else h.name) for h in holders]


def taker_field(label: Any) -> forms.TypedChoiceField:
    """Who receives something. The form fills it with `holder_choices`."""
    messages = {
        "required": _("Choose who gets them."),
        "invalid_choice": _("That one is no longer here. Choose another."),
    }
    return forms.TypedChoiceField(
        label=label, coerce=int, widget=forms.RadioSelect, error_messages=messages
    )


def attribute_field(label: Any, **options: Any) -> forms.TypedChoiceField:
    attributes = [(stat.value, stat.name) for stat in ATTRIBUTES]
    return forms.TypedChoiceField(
        label=label, choices=attributes, coerce=Stat, widget=forms.RadioSelect, **options
    )


class CountOrDiceField(CountField):
    """A number that may be given as dice, as in "d4 rats" or "2d6 damage"."""

    def widget_attrs(self, widget: forms.Widget) -> dict[str, Any]:
        # A phone's number pad has no "d".
        return {**super().widget_attrs(widget), "inputmode": "text", "autocapitalize": "none"}

    def clean(self, value: Any) -> Any:
        if not notation.is_formula(value or ""):
            return super().clean(value)
        try:
            return notation.parse(value)
        except Refusal as refusal:
            raise ValidationError(str(refusal)) from refusal


def roll_count(
    action: Action, count: int | notation.Formula, purpose: str, *, secret: bool = False
) -> int:
    """The value of a `CountOrDiceField`. Dice are rolled and logged, and give at least 0."""
    if isinstance(count, int):
        return count
    roll = notation.roll(count, action.dice, who=action.seat.name, purpose=purpose)
    action.log(*in_secret(roll) if secret else [roll])
    return max(roll.total, 0)


class HiddenFlag(forms.HiddenInput):
    """True if its name is sent at all, as in `?choose`, unless its value is "False"."""

    def value_from_datadict(self, data: Any, files: Any, name: str) -> bool:
        return name in data and data[name] != "False"


class RecipientsForm(forms.Form):
    """Who an action is for. From a sheet `to` is fixed, and with `choose` the user ticks it."""

    to = forms.TypedMultipleChoiceField(
        label=_("For"),
        coerce=int,
        widget=forms.CheckboxSelectMultiple,
        error_messages={
            "required": _("Choose at least one."),
            "invalid_choice": _("One of those is no longer here."),
        },
    )
    choose = forms.BooleanField(required=False, widget=HiddenFlag)

    def __init__(self, *args: Any, holders: Iterable[Holder], **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        set_choices(self, "to", holder_choices(holders))


class PreviewedForm(forms.Form):
    """For a dialog that shows what its choices would do while they are being made."""

    def so_far(self, name: str) -> Any:
        """A field's value, even before the form is sent or while other fields are wrong."""
        if not self.is_bound:
            return self[name].initial if name in self.fields else None
        if not hasattr(self, "cleaned_data"):
            self.full_clean()
        return self.cleaned_data.get(name)


class OfferForm(forms.Form):
    """For a dialog that states its terms, such as a price. They may change while it is open."""

    offered = forms.IntegerField(required=False)

    def check_offer(self, now: int, message: Any = None) -> None:
        """Refuse if the terms have changed. The dialog then shows the new ones, to accept."""
        if self.cleaned_data["offered"] not in (None, now):
            raise Refusal(str(message or _("The price has changed. Look it over again.")))
