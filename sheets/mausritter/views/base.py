"""Actions that work on the party, on one carrier, or on one mouse."""

from typing import Any, ClassVar

from django import forms
from django.http import Http404

from campaigns.door import Action
from campaigns.fields import Amount
from campaigns.models import Seat
from campaigns.views.action import ActionView
from rules.mausritter import curses
from rules.mausritter.mouse import Mouse
from rules.outcomes import Outcome
from sheets.access import require_control, require_present
from sheets.mausritter.holders import Holder, Member
from sheets.mausritter.party import Party, holder_in, party_in
from sheets.mausritter.store import save_inventory, save_mouse
from sheets.models import Character, Status
from sheets.views.characters import CharacterAction


def edited(form: forms.Form, name: str, value: int) -> int | None:
    """The number that an amount field asks for, or None if it was left alone."""
    amount: Amount = form.cleaned_data[name]
    return amount.applied_to(value) if name in form.changed_data else None


class PartyAction(ActionView):
    def find_seat(self) -> Seat:
        seat = super().find_seat()
        if seat.campaign.game != "mausritter":
            raise Http404
        return seat

    @property
    def party(self) -> Party:
        return party_in(self.state)

    def holder_of(self, carrier_id: int) -> Holder:
        return holder_in(self.state, carrier_id)

    @property
    def everyone(self) -> list[int]:
        """The carriers that "All mice" ticks."""
        return [mouse.id for mouse in self.party.mice(Status.ACTIVE)]

    def reachable(self, carrier_id: int) -> Holder:
        """Anyone at the table can be handed something."""
        holder = self.holder_of(carrier_id)
        if holder.keeper:
            require_present(holder.keeper.character)
        elif self.state.campaign.solo:
            # No page shows that stash, and it stays behind when the mouse goes to a table.
            raise Http404
        return holder

    def controlled(self, carrier_id: int) -> Holder:
        """The stash is everyone's."""
        if keeper := self.holder_of(carrier_id).keeper:
            require_control(self.seat, keeper.character)
        return self.reachable(carrier_id)

    def takers(self, giver: Holder) -> list[Holder]:
        """Whom to offer. What is taken, not given, most likely goes to the viewer's own mouse."""
        if isinstance(giver, Member) and giver.fled:
            return []
        members = self.party.with_followers(Status.ACTIVE, Status.HOME)
        stash = [] if self.state.campaign.solo else [self.party.stash]
        holders: list[Holder] = [*members, *stash]
        if not giver.inventory.alive or giver.inventory.is_store:
            mine = [each for each in members if each.character.owner_id == self.seat.pk]
            own = [each for each in mine if not each.payer.dead]
            own.sort(key=lambda member: member.status is not Status.ACTIVE)
            holders = [*own, *stash, *mine, *members]
        return [holder for holder in dict.fromkeys(holders) if holder is not giver]

    def allies_of(self, member: Member) -> list[Member]:
        return [each for each in self.party.company_of(member) if each is not member]

    def save_wounded(self, action: Action, member: Member, outcome: Outcome[Mouse]) -> None:
        """Save what may have hurt this member, and let its allies see it if it did."""
        allies, before = self.allies_of(member), member.mouse.scores
        save_mouse(action, member, outcome)
        for ally in allies if member.mouse.scores != before else ():
            save_inventory(action, ally, curses.see_ally_hurt(ally.inventory))


class CarrierAction(PartyAction):
    # Whether anyone may do this to the dead, whose belongings can be taken.
    takes: ClassVar[bool] = False

    holder: Holder

    def check(self) -> None:
        super().check()
        holder = self.holder_of(self.kwargs["carrier"])
        is_open = self.takes and isinstance(holder, Member) and holder.dead
        self.holder = self.reachable(holder.id) if is_open else self.controlled(holder.id)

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


class LeaderAction(MouseAction):
    """What a follower cannot do."""

    def check(self) -> None:
        super().check()
        if self.member.leader:
            raise Http404
