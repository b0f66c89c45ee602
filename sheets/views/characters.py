"""What can be done to a character in any game."""

from typing import Any, ClassVar

from django import forms
from django.shortcuts import get_object_or_404

from campaigns.access import browser_of, seat_or_404, seats_of
from campaigns.door import Action
from campaigns.models import Seat
from campaigns.views.action import ActionView
from campaigns.views.replies import action_key
from sheets import bringing, characters
from sheets.access import require_control, require_present, seat_with, solo_characters_of
from sheets.forms import BringForm, HandOverForm, NotesForm, StatusForm
from sheets.listing import summarised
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


class WriteNotes(CharacterAction):
    form_class = NotesForm

    def perform(self, action: Action, form: forms.Form) -> None:
        self.character.write_note(form.cleaned_data["part"], form, action_key(self.request))


class SetStatus(CharacterAction):
    template = "sheets/dialogs/status.html"
    form_class = StatusForm

    def form_options(self) -> dict[str, Any]:
        return {"initial": {"status": self.character.status}}

    def perform(self, action: Action, form: forms.Form) -> None:
        if form.has_changed():
            characters.set_status(action, self.character, form.cleaned_data["status"])


class HandOver(CharacterAction):
    template = "sheets/dialogs/hand_over.html"
    form_class = HandOverForm
    gm_only = True

    def form_options(self) -> dict[str, Any]:
        return {"campaign": self.state.campaign, "initial": {"seat": self.character.owner_id}}

    def perform(self, action: Action, form: forms.Form) -> None:
        if form.has_changed():
            characters.hand_over(action, self.character, form.cleaned_data["seat"])


class Delete(CharacterAction):
    template = "sheets/dialogs/delete.html"

    def perform(self, action: Action, form: forms.Form) -> None:
        characters.delete(action, self.character)


class Restore(CharacterAction):
    even_if_deleted = True

    def perform(self, action: Action, form: forms.Form) -> str:
        characters.restore(action, self.character)
        return self.character.get_absolute_url()


class ChooseTable(CharacterAction):
    """The tables to which a solo character could be brought."""

    template = "sheets/dialogs/choose_table.html"
    http_method_names = ["get"]

    def context(self, form: forms.Form) -> dict[str, Any]:
        seats = seats_of(browser_of(self.request)).filter(
            campaign__game=self.state.campaign.game,
            campaign__solo=False,
            campaign__archived=False,
            campaign__deleted_at=None,
        )
        return super().context(form) | {"tables": [seat.campaign for seat in seats]}


class Bring(ActionView):
    template = "sheets/dialogs/bring.html"
    form_class = BringForm

    def find_seat(self) -> Seat:
        return seat_or_404(self.request, campaign__slug=self.kwargs["slug"], campaign__solo=False)

    def form_options(self) -> dict[str, Any]:
        return {"free": solo_characters_of(browser_of(self.request), self.state.campaign.game)}

    def context(self, form: forms.Form) -> dict[str, Any]:
        return {"listed": summarised(self.form_options()["free"])}

    def perform(self, action: Action, form: forms.Form) -> str:
        character: Character = form.cleaned_data["character"]
        bringing.bring(action, character, browser=browser_of(self.request))
        return character.get_absolute_url()
