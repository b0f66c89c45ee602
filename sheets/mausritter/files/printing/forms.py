"""The GM's choice of cards to cut out."""

from collections.abc import Mapping
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from rules.mausritter.cards import Card, Face

COPIES = (1, 2, 3, 4, 6, 12)
MOST_CARDS = 500


class CardsForm(forms.Form):
    copies = forms.TypedChoiceField(
        label=_("Copies of each"),
        choices=[(number, number) for number in COPIES],
        coerce=int,
        widget=forms.RadioSelect,
    )
    whole = forms.MultipleChoiceField(required=False)
    card = forms.MultipleChoiceField(
        required=False,
        error_messages={"invalid_choice": _("One of those cards is gone. Choose again.")},
    )

    def __init__(self, *args: Any, sections: Mapping[str, Mapping[str, Face]]) -> None:
        super().__init__(*args)
        self.sections = sections
        fields: Any = self.fields
        fields["whole"].choices = [(name, name) for name in sections]
        fields["card"].choices = [(key, key) for faces in sections.values() for key in faces]

    def clean(self) -> None:
        if not self.errors and len(self.cards()) > MOST_CARDS:
            message = _("That is more than %(most)s cards. Print them in batches.")
            raise forms.ValidationError(message % {"most": MOST_CARDS})

    def cards(self) -> list[Card]:
        chosen = self.cleaned_data
        keys = set(chosen["card"])
        return [
            Card(0, face)
            for name, faces in self.sections.items()
            for key, face in faces.items()
            if name in chosen["whole"] or key in keys
            for _copy in range(chosen["copies"])
        ]
