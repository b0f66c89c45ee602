"""Text that is saved as it is typed, by several people at once. It is neither logged nor undone."""

from typing import TYPE_CHECKING

from django import forms
from django.db import models
from django.utils.translation import gettext as _

from campaigns.fields import TextField
from campaigns.merging import merge
from rules.outcomes import Refusal

if TYPE_CHECKING:
    from campaigns.door import Action

NOTES_LENGTH = 50_000
REMEMBERED_SAVES = 50


class NoteForm(forms.Form):
    """What `notes.js` sends. `base` is the text that the writer started from."""

    base = TextField(required=False, strip=False)
    text = TextField(required=False, strip=False, max_length=NOTES_LENGTH)


class Noted(models.Model):
    """A row with such text. It stores its latest saves' request keys, as no log entry does."""

    note_keys = models.JSONField(default=list, blank=True)

    class Meta:
        abstract = True

    @property
    def thing(self) -> str:
        raise NotImplementedError

    def write_note(
        self, action: "Action", column: str, form: forms.Form, key: str, most: int = NOTES_LENGTH
    ) -> None:
        """Merge in what a valid `NoteForm` holds. A second call with the same key does nothing."""
        if key and key in self.note_keys:
            return
        merged = merge(form.cleaned_data["base"], form.cleaned_data["text"], getattr(self, column))
        if len(merged) > most:
            raise Refusal(_("With someone else’s changes, this would be too long."))
        setattr(self, column, merged)
        self.note_keys = [key, *self.note_keys][:REMEMBERED_SAVES]
        action.save_notes(self, self.thing, [column, "note_keys"])
