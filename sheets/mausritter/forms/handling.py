"""Moving, marking and choosing a card."""

from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from campaigns.forms import set_choices
from rules.mausritter.cards import Face
from rules.mausritter.slots import Place
from sheets.mausritter import labels
from sheets.mausritter.forms.common import RecipientsForm, choices


class MoveForm(forms.Form):
    """A drop on a place of the carrier `to`, or on that carrier as a whole if there is no `at`."""

    to = forms.IntegerField()
    at = forms.TypedChoiceField(
        choices=choices(labels.PLACES), coerce=Place, required=False, empty_value=None
    )


class MarkForm(forms.Form):
    dots = forms.TypedChoiceField(choices=[(1, "+1"), (-1, "-1")], coerce=int)


class CatalogueForm(RecipientsForm):
    key = forms.ChoiceField(
        error_messages={"invalid_choice": _("That card has left the library. Choose another.")}
    )

    def __init__(self, *args: Any, faces: dict[str, Face], **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self._faces = faces
        set_choices(self, "key", [(key, key) for key in faces])

    def face(self) -> Face:
        return self._faces[self.cleaned_data["key"]]
