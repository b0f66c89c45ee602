from collections.abc import Sequence
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from campaigns.registry import Game
from rules.outcomes import Refusal
from sheets.files.characters.reading import (
    MOST_BYTES,
    Arrival,
    CharacterFiles,
    OtherGame,
    WholeCampaign,
    read_character,
)
from sheets.files.json_text import check_size, letting_go
from sheets.models import Character

_NOBODY = "nobody"


class ImportForm(forms.Form):
    """The file is sent again to be kept, so that a preview stores nothing anywhere."""

    file = forms.FileField(label=_("Choose a file"), required=False, allow_empty_file=True)
    text = forms.Field(
        label=_("Or paste it here"),
        required=False,
        widget=forms.Textarea({"rows": 2, "spellcheck": "false"}),
    )
    follows = forms.Field(required=False)

    def __init__(self, *args: Any, files: CharacterFiles, leaders: Sequence[Character]) -> None:
        super().__init__(*args)
        self._files = files
        self._candidates = leaders
        self.arrival: Arrival | None = None
        # Whom it could follow and whom it will, if the file holds a follower.
        self.leaders: Sequence[Character] = ()
        self.leader: Character | None = None
        self.may_follow = False
        self.holds_a_campaign = False
        self.other_game: Game | None = None

    def clean(self) -> None:
        if self.errors:
            return
        try:
            with letting_go():
                self.arrival = read_character(self._given(), [self._files])
        except Refusal as refusal:
            self.holds_a_campaign = isinstance(refusal, WholeCampaign)
            self.other_game = refusal.game if isinstance(refusal, OtherGame) else None
            # Raised, the error would hold this frame, and so the upload, in a cycle.
            self.add_error(None, str(refusal))
            return
        if follower := self.arrival.as_follower:
            self.may_follow, self.leaders = True, self._candidates
            self.leader = self._chosen_leader()
            self.arrival = follower if self.leader else self.arrival

    def _given(self) -> bytes | str:
        if upload := self.cleaned_data["file"]:
            check_size(upload.size, MOST_BYTES)
            return bytes(upload.read())
        if not self.cleaned_data["text"]:
            raise Refusal(_("Choose a file, or paste its text."))
        return str(self.cleaned_data["text"])

    def _chosen_leader(self) -> Character | None:
        """The first on offer, until a choice is made."""
        slug = self.cleaned_data["follows"]
        chosen = next((each for each in self.leaders if slug in (each.slug, None)), None)
        if chosen is None and slug not in (None, _NOBODY):
            raise forms.ValidationError(_("That leader is no longer here. Choose the file again."))
        return chosen
