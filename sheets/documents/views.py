"""The base views of a game's actions. They give 404 for a campaign of another game."""

from enum import StrEnum
from typing import Any, Generic, TypeVar

from django import forms
from django.http import Http404

from campaigns.access import seat_or_404
from campaigns.door import Action
from campaigns.models import Seat
from campaigns.views.action import ActionView
from rules.outcomes import Outcome
from sheets import characters
from sheets.documents.party import Member, S, Sheets
from sheets.models import Character
from sheets.views.characters import CharacterAction

Key = TypeVar("Key", bound=StrEnum)


class SheetAction(CharacterAction, Generic[S]):
    """Subclasses write `change`, or `perform` if they change more than this sheet."""

    sheets: Sheets[S]
    member: Member[S]

    @property
    def sheet(self) -> S:
        return self.member.sheet

    def change(self, action: Action, form: Any) -> Outcome[S]:
        raise NotImplementedError

    def perform(self, action: Action, form: Any) -> str | None:
        self.member.save(action, *self.change(action, form))
        return None

    def named(self, argument: str, keys: type[Key]) -> Key:
        """The member of `keys` that this argument of the address names, or a 404."""
        try:
            return keys(self.kwargs[argument])
        except ValueError:
            raise Http404 from None

    def find_seat(self) -> Seat:
        slug, game = self.kwargs["slug"], self.sheets.game
        return seat_or_404(self.request, campaign__characters__slug=slug, campaign__game=game)

    def find_character(self) -> Character:
        member = self.sheets.everyone(self.state).get(self.kwargs["slug"])
        if member is None:
            raise Http404
        self.member = member
        return member.character

    def context(self, form: forms.Form) -> dict[str, Any]:
        return super().context(form) | {"member": self.member, "sheet": self.sheet}


class Renaming(SheetAction[S]):
    """For the dialog that edits the name. Its sheet has the name without a namesake's mark."""

    @property
    def sheet(self) -> S:
        return self.sheets.read(self.character)

    def perform(self, action: Action, form: Any) -> None:
        sheet, events = self.change(action, form)
        characters.rename(action, self.character, sheet.name)
        self.member.save(action, sheet, events)


class TableAction(ActionView, Generic[S]):
    """An action on the campaign that the address names."""

    sheets: Sheets[S]

    @property
    def party(self) -> list[Member[S]]:
        return self.sheets.party(self.state)

    def find_seat(self) -> Seat:
        slug, game = self.kwargs["slug"], self.sheets.game
        return seat_or_404(self.request, campaign__slug=slug, campaign__game=game)
