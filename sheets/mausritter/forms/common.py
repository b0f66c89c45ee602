from collections.abc import Iterable, Mapping
from typing import Any

from django import forms
from django.utils.text import capfirst
from django.utils.translation import gettext_lazy as _

from campaigns.forms import set_choices
from rules.mausritter.scores import ATTRIBUTES, Stat
from rules.outcomes import Refusal
from sheets.mausritter.holders import Holder


def choices(labels: Mapping[Any, Any]) -> list[tuple[str, Any]]:
    return [(str(key), label) for key, label in labels.items()]


def holder_choices(holders: Iterable[Holder]) -> list[tuple[int, str]]:
    return [(h.id, capfirst(h.name) if h.inventory.is_stash else h.name) for h in holders]


def taker_field(label: Any) -> forms.TypedChoiceField:
    """Its choices are `holder_choices`."""
    messages = {
        "required": _("Choose who gets them."),
        "invalid_choice": _("That one is no longer here. Choose another."),
    }
    return forms.TypedChoiceField(
        label=label, coerce=int, widget=forms.RadioSelect, error_messages=messages
    )


class HiddenFlag(forms.HiddenInput):
    """Set by being there, even if blank. A plain one reads its own "False" as true."""

    def value_from_datadict(self, data: Any, files: Any, name: str) -> bool:
        return name in data and data[name] != "False"


class RecipientsForm(forms.Form):
    """For one, some or all. Opened from a sheet, `to` is fixed; from the party, it is chosen."""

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
        """The refusal draws the dialog again with the new terms, so a second press takes them."""
        if self.cleaned_data["offered"] not in (None, now):
            raise Refusal(str(message or _("The price has changed. Look it over again.")))


def attribute_field(label: Any, **options: Any) -> forms.TypedChoiceField:
    attributes = [(stat.value, stat.name) for stat in ATTRIBUTES]
    return forms.TypedChoiceField(
        label=label, choices=attributes, coerce=Stat, widget=forms.RadioSelect, **options
    )
