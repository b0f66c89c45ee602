"""The rooms and the encounter table of an adventure site."""

from dataclasses import dataclass
from typing import Any, Literal, TypeAlias

from django import forms
from django.forms.models import model_to_dict
from django.http import Http404
from django.shortcuts import get_object_or_404
from django.urls import path
from django.utils.translation import gettext_lazy as _

from campaigns.door import Action
from campaigns.fields import TextField
from campaigns.forms import EditingForm, SwitchForm
from campaigns.registry import Feature
from rules.mausritter.lore.lines import ENTRY_LENGTH
from rules.outcomes import Event, Refusal, in_secret
from sheets.mausritter.gm.lore import stocking, writing
from sheets.mausritter.gm.lore.models import ROOM_LENGTH, Lore, Room
from sheets.mausritter.gm.lore.places import LORE_URL, LoreAction
from sheets.mausritter.gm.lore.tables import RollTableMade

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


class RoomForm(EditingForm):
    type = forms.ChoiceField(label=_("Type"), choices=Room.Type.choices, widget=forms.RadioSelect)
    feature = TextField(
        label=_("What is here"), max_length=ROOM_LENGTH, widget=forms.Textarea(attrs={"rows": 3})
    )
    creature = TextField(label=_("Creature, if any"), required=False, max_length=ENTRY_LENGTH)
    treasure = forms.BooleanField(label=_("There is treasure"), required=False)


class EditRoom(RoomAction):
    template = "mausritter/gm/lore/sites.html#room_dialog"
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


_ROOM_URL = f"{LORE_URL}rooms/<int:room>/"

FEATURE = Feature(
    urls=[
        path(f"{LORE_URL}encounters/", GiveEncounters.as_view(), name="site-encounters"),
        path(f"{LORE_URL}rooms/add/", AddRoom.as_view(), name="add-room"),
        path(f"{_ROOM_URL}tick/", TickRoom.as_view(), name="tick-room"),
        path(f"{_ROOM_URL}reroll/", RerollRoom.as_view(), name="reroll-room"),
        path(f"{_ROOM_URL}edit/", EditRoom.as_view(), name="edit-room"),
        path(f"{_ROOM_URL}remove/", RemoveRoom.as_view(), name="remove-room"),
    ],
    wording=["mausritter/gm/lore/sites.html"],
)
