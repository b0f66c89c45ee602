"""The base views and the form fields that HM's features share."""

from collections.abc import Iterable, Mapping
from typing import Any

from django import forms

from rules.hm.mouse import Mouse
from rules.hm.settings import Settings
from sheets.documents.fields import one_of
from sheets.documents.views import SheetAction, TableAction
from sheets.hm.documents import SETTINGS, SHEETS


class MouseAction(SheetAction[Mouse]):
    """An action on the mouse that the address names, by its player or the GM."""

    sheets = SHEETS

    @property
    def settings(self) -> Settings:
        return SETTINGS.whole(self.state)


class GmAction(TableAction[Mouse]):
    """An action on the campaign that the address names, by the GM."""

    sheets = SHEETS
    gm_only = True


def pills(labels: Mapping[Any, Any], **options: Any) -> forms.TypedChoiceField:
    """A choice shown as a row of radio buttons."""
    return one_of(labels, widget=forms.RadioSelect, **options)


def number_in(numbers: Iterable[int], **options: Any) -> forms.TypedChoiceField:
    return one_of({number: number for number in numbers}, **options)
