from typing import Any, ClassVar

from django import forms
from django.shortcuts import get_object_or_404

from campaigns.models import Seat
from campaigns.views.action import ActionView
from sheets.access import require_control, require_present, seat_with
from sheets.models import Character


class CharacterAction(ActionView):
    """An action on the character that the address names, by its player or the GM."""

    even_if_deleted: ClassVar[bool] = False
    open_to_all: ClassVar[bool] = False

    character: Character

    def find_seat(self) -> Seat:
        return seat_with(self.request, self.kwargs["slug"])

    def find_character(self) -> Character:
        return get_object_or_404(self.state.campaign.characters, slug=self.kwargs["slug"])

    def check(self) -> None:
        super().check()
        self.character = self.find_character()
        if not self.open_to_all:
            require_control(self.seat, self.character)
        if not self.even_if_deleted:
            require_present(self.character)

    def context(self, form: forms.Form) -> dict[str, Any]:
        return {"character": self.character}
