from typing import Any

from campaigns.door import Action
from rules.mausritter import followers, homecoming, levels, pips
from rules.mausritter.bank import FeePaid
from rules.outcomes import Refusal
from sheets.mausritter.forms.homecoming import HomecomingForm
from sheets.mausritter.holders import Holder, Member
from sheets.mausritter.store import save_inventory, save_mouse
from sheets.mausritter.views.base import PartyAction
from sheets.models import Status


class BringTreasureHome(PartyAction):
    template = "mausritter/dialogs/homecoming.html"
    form_class = HomecomingForm

    def form_options(self) -> dict[str, Any]:
        """The party shares unless told otherwise, and so does the mouse whose sheet opened it."""
        stash: list[Holder] = [] if self.state.campaign.solo else [self.party.stash]
        members = self.party.with_followers(Status.ACTIVE, Status.HOME)
        opener = self.request.GET.get("for")
        here = [m for m in members if m.status is Status.ACTIVE or str(m.payer.id) == opener]
        own = [member for member in members if member.character.may_be_changed_by(self.seat)]
        return {
            "holders": self._mice(),
            "sources": [*stash, *own, *(member.bank for member in own if member.bank)],
            "at_hand": {*stash, *here},
            "followers": [member for member in members if member.leader and not member.is_phantom],
            "initial": {"to": [mouse.id for mouse in here if not mouse.leader], "choose": True},
        }

    def context(self, form: Any) -> dict[str, Any]:
        context = {"everyone": self.everyone}
        try:
            cut = form.split()
            gains = {m: homecoming.take_cut(m.mouse, cut)[0] for m in self._sharers(form)}
            gains |= {f: followers.take_share(f.mouse, p)[0] for f, p in form.shares().items()}
        except Refusal as refusal:
            return context | {"cut": None, "lacking": str(refusal)}
        rising = [
            m for m, after in gains.items() if levels.levels_due(after) > levels.levels_due(m.mouse)
        ]
        laden = [
            m
            for m, after in gains.items()
            if after.inventory.overflowing_purses > m.inventory.overflowing_purses
        ]
        return context | {"cut": cut, "rising": rising, "laden": laden}

    def perform(self, action: Action, form: HomecomingForm) -> None:
        cut, shares = form.split(), form.shares()
        action.log(*homecoming.announce(cut, form.hauls(), sum(shares.values())))
        for holder in form.sources:
            haul = form.haul_from(holder)
            save_inventory(action, holder, homecoming.hand_in(holder.inventory, haul))
            if haul.fee and holder.keeper:
                action.log(FeePaid(who=holder.keeper.name, fee=haul.fee))
        for mouse in self._sharers(form):
            save_mouse(action, mouse, homecoming.take_cut(mouse.mouse, cut))
            if cut.banked and mouse.bank:
                save_inventory(
                    action, mouse.bank, pips.add_pips(mouse.bank.inventory, cut.pips_each)
                )
        for follower, share in shares.items():
            save_mouse(action, follower, followers.take_share(follower.mouse, share))
        stash = self.party.stash
        save_inventory(action, stash, pips.add_pips(stash.inventory, cut.left_over))

    def _mice(self) -> list[Member]:
        return self.party.mice(Status.ACTIVE, Status.HOME)

    def _sharers(self, form: HomecomingForm) -> list[Member]:
        return [mouse for mouse in self._mice() if mouse.id in form.sharers()]
