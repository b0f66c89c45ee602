"""Actions that work on the party, on one carrier, or on one mouse."""

from typing import Any

from django import forms
from django.http import Http404

from campaigns.fields import Amount
from campaigns.views.action import ActionView
from sheets.access import require_control, require_present
from sheets.mausritter.party import Holder, Member, Party
from sheets.models import Character, Status
from sheets.views.characters import CharacterAction


def edited(form: forms.Form, name: str, value: int) -> int | None:
    """The number that an amount field asks for, or None if it was left alone."""
    amount: Amount = form.cleaned_data[name]
    return amount.applied_to(value) if name in form.changed_data else None


class PartyAction(ActionView):
    @property
    def party(self) -> Party:
        if self.scene.campaign.game != "mausritter":
            raise Http404
        return self.scene.once(Party)

    def reachable(self, carrier_id: int) -> Holder:
        """Anyone at the table can be handed something."""
        holder = self.party.holder(carrier_id)
        if isinstance(holder, Member):
            require_present(holder.character)
        elif self.scene.campaign.solo:
            # No page shows that stash, and it stays behind when the mouse goes to a table.
            raise Http404
        return holder

    def controlled(self, carrier_id: int) -> Holder:
        """The stash is everyone's."""
        holder = self.party.holder(carrier_id)
        if isinstance(holder, Member):
            require_control(self.seat, holder.character)
        return self.reachable(carrier_id)

    def takers(self, giver: Holder) -> list[Holder]:
        """Whom to offer: the viewer's own come first when taking from the stash."""
        members = self.party.with_followers(Status.ACTIVE, Status.HOME)
        if giver is self.party.stash:
            members.sort(key=lambda member: member.character.owner_id != self.seat.pk)
        stash = [] if self.scene.campaign.solo else [self.party.stash]
        return [holder for holder in (*members, *stash) if holder is not giver]


class CarrierAction(PartyAction):
    holder: Holder

    def check(self) -> None:
        self.holder = self.controlled(self.kwargs["carrier"])

    def context(self, form: forms.Form) -> dict[str, Any]:
        return {"holder": self.holder}


class MouseAction(PartyAction, CharacterAction):
    member: Member

    def find_character(self) -> Character:
        if self.kwargs["slug"] not in self.party.members:
            raise Http404
        self.member = self.party.members[self.kwargs["slug"]]
        return self.member.character

    def context(self, form: forms.Form) -> dict[str, Any]:
        return super().context(form) | {"member": self.member, "mouse": self.member.mouse}
