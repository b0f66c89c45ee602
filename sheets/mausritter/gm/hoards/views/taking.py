"""Sharing out a revealed hoard, which anyone at the table may do."""

from dataclasses import dataclass
from typing import Any

from django import forms
from django.utils.translation import gettext as _

from campaigns.door import Action
from rules.mausritter import hiring
from rules.mausritter.backgrounds import Species
from rules.mausritter.hiring import FollowerRolled
from rules.mausritter.hoards.finds import LOST_MOUSE, can_take, take
from rules.outcomes import Event, Refusal
from sheets.mausritter.gm.hoards.forms import TakeForm
from sheets.mausritter.gm.hoards.store import deplete
from sheets.mausritter.gm.hoards.views.base import FindAction, HoardAction
from sheets.mausritter.holders import Holder, Member
from sheets.mausritter.recruiting import enlist_follower
from sheets.mausritter.store import save_inventory
from sheets.models import Status


@dataclass(frozen=True)
class LostMouseJoined(Event):
    kind = "lost_mouse_joined"

    who: str
    follower: str


class Take(FindAction):
    template = "mausritter/hoards/dialogs/take.html"
    form_class = TakeForm
    gm_only = False
    revealed = True

    def form_options(self) -> dict[str, Any]:
        count = self.find.count if self.find.is_pips else 1
        return {"takers": self._takers(), "initial": {"count": count}}

    def context(self, form: forms.Form) -> dict[str, Any]:
        return super().context(form) | {"takers": self._takers(), "mice": len(self.everyone)}

    def perform(self, action: Action, form: TakeForm) -> None:
        taker, count = self.controlled(form.cleaned_data["to"]), form.cleaned_data["count"]
        if self.find.is_mouse and isinstance(taker, Member):
            self._befriend(action, taker)
            count = 1
        else:
            save_inventory(action, taker, take(taker.inventory, self.find, count, self.hoard.name))
        deplete(action, self.row, count)

    def _takers(self) -> list[Holder]:
        present = self.party.mice if self.find.is_mouse else self.party.with_followers
        own = [m for m in present(Status.ACTIVE) if m.character.may_be_changed_by(self.seat)]
        return [each for each in (*own, self.party.stash) if can_take(each.inventory, self.find)]

    def _befriend(self, action: Action, leader: Member) -> None:
        """It joins as an unpaid hireling, under the name that the GM gave it, if any."""
        role, given = LOST_MOUSE.name, self.find.face.name
        rolls = hiring.roll_hireling(role, action.dice)
        follower, name = hiring.hireling(role, rolls), "" if given == role else given
        joined = enlist_follower(action, leader.character, follower, role, Species.MOUSE, name)
        action.log(
            LostMouseJoined(who=leader.name, follower=joined.name),
            FollowerRolled(role=joined.name, rolls=list(rolls.items())),
        )


@dataclass(frozen=True)
class HoardStashed(Event):
    kind = "hoard_stashed"

    name: str
    finds: list[str]


class StashAll(HoardAction):
    gm_only = False
    revealed = True

    def perform(self, action: Action, form: forms.Form) -> None:
        stash = self.party.stash
        portable = [row for row in self.hoard.left if can_take(stash.inventory, row.read())]
        if not portable:
            raise Refusal(_("A lost mouse will not go in the stash. Choose whom it follows."))
        inventory, labels = stash.inventory, []
        for row in portable:
            find = row.read()
            inventory, _taken = take(inventory, find, find.count, self.hoard.name)
            labels.append(find.label)
            deplete(action, row, find.count)
        stashed = HoardStashed(name=self.hoard.name, finds=labels)
        save_inventory(action, stash, (inventory, [stashed]))
