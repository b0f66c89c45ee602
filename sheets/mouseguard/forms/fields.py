"""Fields that several of the game's forms share. Their limits are the sheet's."""

from collections.abc import Iterable
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from campaigns.fields import TextField
from rules.documents import TEXT_LENGTH
from rules.mouseguard.guard import Fur
from rules.mouseguard.ranks import Rank


class PassageField(TextField):
    def __init__(self, **kwargs: Any) -> None:
        widget = forms.Textarea({"rows": 2})
        super().__init__(max_length=TEXT_LENGTH, required=False, widget=widget, **kwargs)


def radios(choices: Iterable[tuple[Any, Any]] = (), **kwargs: Any) -> forms.TypedChoiceField:
    return forms.TypedChoiceField(choices=list(choices), widget=forms.RadioSelect, **kwargs)


def rank_field(**kwargs: Any) -> forms.TypedChoiceField:
    return radios([(rank, rank.label) for rank in Rank], label=_("Rank"), coerce=Rank, **kwargs)


def fur_field(**kwargs: Any) -> forms.TypedChoiceField:
    return radios([(fur, fur.title()) for fur in Fur], label=_("Fur"), coerce=Fur, **kwargs)
