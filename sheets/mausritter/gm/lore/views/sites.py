"""The rooms and the encounter table of an adventure site."""

from dataclasses import dataclass
from typing import Any, Literal, TypeAlias

from django import forms
from django.forms.models import model_to_dict
from django.http import Http404
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _

from campaigns.door import Action
from campaigns.forms import SwitchForm
from rules.outcomes import Event, Refusal, in_secret
from sheets.mausritter.gm.lore import stocking, writing
from sheets.mausritter.gm.lore.forms import RoomForm
from sheets.mausritter.gm.lore.models import Lore, Room
from sheets.mausritter.gm.lore.tables import RollTableMade
from sheets.mausritter.gm.lore.views.lore import LoreAction

RoomChange: TypeAlias = Literal["added", "ticked", "unticked", "rerolled", "edited"]


@dataclass(frozen=True)
class RoomChanged(Event):
    kind = "room_changed"

    site: str
    number: int
    change: RoomChange


class SiteAction(LoreAction):
    def check(self) -> None:
        super().check()
        if self.lore.kind != Lore.Kind.SITE:
            raise Http404

    def note(self, action: Action, room: Room, change: RoomChange) -> None:
        action.fold = self.lore.thing
        changed = RoomChanged(site=self.lore.name, number=room.number, change=change)
        action.log(*in_secret(changed))


class GiveEncounters(SiteAction):
    def perform(self, action: Action, form: forms.Form) -> None:
        if self.lore.encounters:
            raise Refusal(_("This site already has an encounter table."))
        stocking.give_encounters(action, self.lore)
        writing.tell_the_clock(action, self.lore, known_as=self.lore.name)
        action.log(*in_secret(RollTableMade(name=self.lore.name)))


class AddRoom(SiteAction):
    def perform(self, action: Action, form: forms.Form) -> None:
        self.note(action, stocking.add_room(action, self.lore), "added")


class RoomAction(SiteAction):
    room: Room

    def check(self) -> None:
        super().check()
        self.room = get_object_or_404(self.lore.rooms.all(), pk=self.kwargs["room"])


class TickRoom(RoomAction):
    form_class = SwitchForm

    def perform(self, action: Action, form: SwitchForm) -> None:
        if self.room.explored != form.cleaned_data["on"]:
            self.room.explored = form.cleaned_data["on"]
            action.save(self.room, self.lore.thing)
            self.note(action, self.room, "ticked" if self.room.explored else "unticked")


class RerollRoom(RoomAction):
    def perform(self, action: Action, form: forms.Form) -> None:
        stocking.restock(action, self.room)
        self.note(action, self.room, "rerolled")


class EditRoom(RoomAction):
    template = "mausritter/lore/dialogs/room.html"
    form_class = RoomForm

    def form_options(self) -> dict[str, Any]:
        return {"initial": model_to_dict(self.room, RoomForm.base_fields)}

    def context(self, form: forms.Form) -> dict[str, Any]:
        return {"lore": self.lore, "room": self.room}

    def perform(self, action: Action, form: RoomForm) -> None:
        if form.has_changed():
            form.write(self.room)
            self.room.edited = True
            action.save(self.room, self.lore.thing)
            self.note(action, self.room, "edited")


@dataclass(frozen=True)
class RoomRemoved(Event):
    kind = "room_removed"

    site: str
    number: int


class RemoveRoom(RoomAction):
    quiet = False

    def perform(self, action: Action, form: forms.Form) -> None:
        action.delete(self.room, self.lore.thing)
        removed = RoomRemoved(site=self.lore.name, number=self.room.number)
        action.log(*in_secret(removed))
