from typing import Any

from django import forms
from django.db.models import QuerySet
from django.utils.text import format_lazy
from django.utils.translation import gettext_lazy as _

from campaigns.forms import EditingForm
from campaigns.models import Campaign, Seat
from campaigns.notes import NoteForm
from rules.outcomes import Refusal
from sheets import portraits
from sheets.models import Character, Status


class NotesForm(NoteForm):
    part = forms.ChoiceField(choices=[("notes", ""), ("private_notes", "")])


class StatusForm(EditingForm):
    status = forms.TypedChoiceField(choices=Status.choices, coerce=Status, widget=forms.RadioSelect)


class HandOverForm(EditingForm):
    seat = forms.ModelChoiceField(
        Seat.objects.none(), label=_("Played by"), widget=forms.RadioSelect
    )

    def __init__(self, *args: Any, campaign: Campaign, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        field: Any = self.fields["seat"]
        field.queryset = campaign.seats.filter(removed_at=None).order_by("pk")


class BringForm(forms.Form):
    character = forms.ModelChoiceField(
        Character.objects.none(),
        to_field_name="slug",
        error_messages={"invalid_choice": _("That one is no longer free to bring.")},
    )

    def __init__(self, *args: Any, free: QuerySet[Character], **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        field: Any = self.fields["character"]
        field.queryset = free


class PictureForm(forms.Form):
    picture = forms.FileField(
        label=_("Picture"),
        help_text=format_lazy(
            _("JPEG, PNG, WebP or GIF, up to {most} MB. It will be cut square."),
            most=portraits.MOST_MEGABYTES,
        ),
        error_messages={"required": _("Choose a picture first.")},
        widget=forms.FileInput({"accept": "image/jpeg,image/png,image/webp,image/gif"}),
    )

    def clean_picture(self) -> bytes:
        upload = self.cleaned_data["picture"]
        try:
            portraits.check_size(upload.size)
            return portraits.clean(upload.read())
        except Refusal as refusal:
            raise forms.ValidationError(str(refusal)) from None
