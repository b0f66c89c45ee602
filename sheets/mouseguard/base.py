"""What the features of a Mouse Guard sheet share."""

from collections.abc import Iterable
from typing import Any

from django import forms
from django.http import Http404

from rules.mouseguard.guard import Guard
from rules.mouseguard.skills import NAMES
from sheets.documents.views import SheetAction
from sheets.mouseguard.documents import SHEETS


def radios(choices: Iterable[tuple[Any, Any]] = (), **kwargs: Any) -> forms.TypedChoiceField:
    return forms.TypedChoiceField(choices=list(choices), widget=forms.RadioSelect, **kwargs)


class GuardAction(SheetAction[Guard]):
    sheets = SHEETS

    @property
    def rated(self) -> str:
        """The key of the ability or skill that the address names."""
        key: str = self.kwargs["key"]
        if key not in NAMES:
            raise Http404
        return key
