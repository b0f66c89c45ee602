"""Finding followers, keeping them, and letting them go."""

from dataclasses import dataclass
from typing import Any

from django import forms
from django.http import Http404
from django.utils.translation import gettext as _

from campaigns.door import Action
from rules.mausritter import followers, hiring
from rules.mausritter.backgrounds import Species
from rules.mausritter.hiring import FollowerRolled
from rules.mausritter.time.dues import is_looked_after, wages_owed
from rules.outcomes import Event, Refusal
from sheets import characters
from sheets.access import require_control
from sheets.mausritter.forms.followers import (
    AdoptForm,
    DismissForm,
    LeaderForm,
    MoraleForm,
    RecruitForm,
    WageForm,
    WagesForm,
    WarbandForm,
)
from sheets.mausritter.holders import Member
from sheets.mausritter.recruiting import enlist_follower, pay_wages
from sheets.mausritter.store import save_exchange, save_mouse
from sheets.mausritter.views.base import LeaderAction, MouseAction
from sheets.models import Status


class Recruit(LeaderAction):
    template = "mausritter/dialogs/recruit.html"
    form_class = RecruitForm

    def form_options(self) -> dict[str, Any]:
        return {"initial": {"trade": self.request.GET.get("trade")}}

    def perform(self, action: Action, form: forms.Form) -> None:
        data, trade = form.cleaned_data, hiring.TRADES[form.cleaned_data["trade"]]
        (mouse, hired), events = hiring.recruit(
            self.member.mouse, trade, data["wanted"], action.dice, pay=data["method"] == "pay"
        )
        save_mouse(action, self.member, (mouse, events))
        for hireling in hired:
            enlist_follower(action, self.character, hireling, trade.name, Species.MOUSE)


class Adopt(LeaderAction):
    """A follower who came with the story, or on a paper sheet."""

    template = "mausritter/dialogs/adopt.html"
    form_class = AdoptForm

    def perform(self, action: Action, form: forms.Form) -> None:
        name, role, species = (form.cleaned_data[part] for part in ("name", "role", "species"))
        rolls = hiring.roll_hireling(name, action.dice)
        action.log(FollowerRolled(role=name, rolls=list(rolls.items())))
        enlist_follower(action, self.character, hiring.hireling(name, rolls), role, species, name)


class RaiseWarband(LeaderAction):
    template = "mausritter/dialogs/warband.html"
    form_class = WarbandForm

    def perform(self, action: Action, form: forms.Form) -> None:
        name, pay = form.cleaned_data["name"], form.cleaned_data["method"] == "pay"
        (mouse, raised), events = hiring.raise_warband(
            self.member.mouse, name, action.dice, pay=pay
        )
        save_mouse(action, self.member, (mouse, events))
        for warband in raised:
            enlist_follower(action, self.character, warband, "Warband", Species.WARBAND, name)


class FollowerAction(MouseAction):
    def check(self) -> None:
        super().check()
        if self.member.leader is None:
            raise Http404


class SetWage(FollowerAction):
    template = "mausritter/dialogs/wage.html"
    form_class = WageForm

    def form_options(self) -> dict[str, Any]:
        return {"initial": {"wage": self.member.row.wage}, "weekly": self.member.mouse.is_warband}

    def context(self, form: forms.Form) -> dict[str, Any]:
        return super().context(form) | {"owed": wages_owed(self.member.mouse)}

    def perform(self, action: Action, form: WageForm) -> None:
        if form.has_changed():
            changed = followers.set_wage(self.member.mouse, form.cleaned_data["wage"])
            save_mouse(action, self.member, changed)


class PayWages(FollowerAction):
    template = "mausritter/dialogs/wages.html"
    form_class = WagesForm

    def form_options(self) -> dict[str, Any]:
        mouse = self.member.mouse
        return {"initial": {"periods": wages_owed(mouse) or 1}, "weekly": mouse.is_warband}

    def perform(self, action: Action, form: WagesForm) -> None:
        data = form.cleaned_data
        if data["wage"] != self.member.row.wage:
            message = _("The wage has just been changed to %(wage)sp.")
            raise Refusal(message % {"wage": self.member.row.wage})
        pay_wages(action, self.member, data["periods"], data["bonus"] or 0)


class CheckMorale(FollowerAction):
    template = "mausritter/dialogs/morale.html"
    form_class = MoraleForm

    def perform(self, action: Action, form: forms.Form) -> None:
        loyal = form.cleaned_data["loyal"]
        tested = followers.check_morale(self.member.mouse, action.dice, loyal=loyal)
        save_mouse(action, self.member, tested)


@dataclass(frozen=True)
class LetGo(Event):
    kind = "let_go"

    who: str


@dataclass(frozen=True)
class Dismissed(Event):
    kind = "dismissed"

    who: str
    follower: str


@dataclass(frozen=True)
class LeftWith(Event):
    kind = "left_with"

    who: str
    cards: list[str]


class Dismiss(FollowerAction):
    template = "mausritter/dialogs/dismiss.html"
    form_class = DismissForm

    @property
    def owed(self) -> int:
        """In days, or a warband's weeks."""
        return wages_owed(self.member.mouse) if is_looked_after(self.member.mouse) else 0

    @property
    def can_pay(self) -> bool:
        return 0 < self.owed * self.member.row.wage <= self.member.payer.inventory.pips

    def context(self, form: forms.Form) -> dict[str, Any]:
        heir = self.party.heir_of(self.member)
        return super().context(form) | {
            "heir": heir,
            "kept_back": followers.kept_back(self.member.inventory, heir.inventory),
            "owed": self.owed * self.member.row.wage,
            "can_pay": self.can_pay,
        }

    def perform(self, action: Action, form: forms.Form) -> str:
        member, leader, heir = self.member, self.member.payer, self.party.heir_of(self.member)
        if leader.dead:
            action.log(LetGo(who=member.name))
        else:
            action.log(Dismissed(who=leader.name, follower=member.name))
        if form.cleaned_data["pay"] and self.can_pay:
            pay_wages(action, member, self.owed)
        if form.cleaned_data["hand_back"] and not member.fled:
            handed = followers.hand_back(member.inventory, heir.inventory)
            save_exchange(action, member, heir, handed)
        if items := [card.name for card in member.inventory.items]:
            action.log(LeftWith(who=member.name, cards=items))
        characters.hide(action, self.character)
        return (action.campaign if heir is not leader else leader.character).get_absolute_url()


class ChangeLeader(FollowerAction):
    """Any player's mouse can take on a follower of the dead, unless it has private notes."""

    template = "mausritter/dialogs/leader.html"
    form_class = LeaderForm
    open_to_all = True

    def check(self) -> None:
        super().check()
        if not self.member.leaderless or self.character.private_notes:
            require_control(self.seat, self.character)

    def form_options(self) -> dict[str, Any]:
        self.member.mouse.check_present()
        leaders = list(self._leaders().values())
        is_obvious = self.member.leaderless and len(leaders) == 1
        chosen = leaders[0] if is_obvious else self.member.payer
        return {"leaders": leaders, "initial": {"leader": chosen.id}}

    def perform(self, action: Action, form: forms.Form) -> None:
        if self.member.leaderless or form.has_changed():
            leader = self._leaders()[form.cleaned_data["leader"]]
            characters.follow(action, self.character, leader.character)

    def _leaders(self) -> dict[int, Member]:
        mice = self.party.mice(Status.ACTIVE, Status.HOME)
        if not self.character.may_be_changed_by(self.seat):
            mice = [mouse for mouse in mice if mouse.character.may_be_changed_by(self.seat)]
        return {mouse.id: mouse for mouse in mice}
