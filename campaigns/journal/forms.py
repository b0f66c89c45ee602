from django import forms
from django.utils.translation import gettext_lazy as _

from campaigns.fields import NameField, TextField
from campaigns.forms import EditingForm
from campaigns.journal.models import PAGE_LENGTH
from campaigns.notes import NoteForm


class TitleForm(forms.Form):
    title = NameField(label=_("Title"), error_messages={"required": _("Give the page a title.")})


class RenamePageForm(EditingForm, TitleForm):
    pass


class NewPageForm(TitleForm):
    secret = forms.BooleanField(label=_("Secret: only GMs can see it"), required=False)


class TextForm(NoteForm):
    text = TextField(
        required=False,
        strip=False,
        max_length=PAGE_LENGTH,
        error_messages={
            "max_length": _(
                "Not saved: a page holds %(limit_value)d characters, and this has %(show_value)d. "
                "Move some to another page."
            )
        },
    )
