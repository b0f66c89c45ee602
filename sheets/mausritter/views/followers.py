"""Finding followers, keeping them, and letting them go."""

from typing import Any

from django import forms
from django.http import Http404
from django.utils.translation import gettext as _

from campaigns.door import Action
from rules.mausritter import followers, hiring
from rules.mausritter.backgrounds import Species
from rules.outcomes import Refusal, event
from sheets import characters
from sheets.mausritter.forms.followers import (
    AdoptForm,
    DismissForm,
    LeaderForm,
    MoraleForm,
    RecruitForm,
    WagesForm,
    WarbandForm,
)
from sheets.mausritter.holders import Member
from sheets.mausritter.recruiting import enlist_follower
from sheets.mausritter.store import keep_exchange, keep_inventory, keep_mouse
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
        keep_mouse(action, self.member, (mouse, events))
        for hireling in hired:
            enlist_follower(action, self.character, hireling, trade.name, Species.MOUSE)


class Adopt(LeaderAction):
    """A follower who came with the story, or on a paper sheet."""

    template = "mausritter/dialogs/adopt.html"
    form_class = AdoptForm

    def perform(self, action: Action, form: forms.Form) -> None:
        name, role, species = (form.cleaned_data[part] for part in ("name", "role", "species"))
        rolls = hiring.roll_hireling(name, action.dice)
        action.log(event("follower_rolled", role=name, rolls=list(rolls.items())))
        enlist_follower(action, self.character, hiring.hireling(name, rolls), role, species, name)


class RaiseWarband(LeaderAction):
    template = "mausritter/dialogs/warband.html"
    form_class = WarbandForm

    def perform(self, action: Action, form: forms.Form) -> None:
        name, pay = form.cleaned_data["name"], form.cleaned_data["method"] == "pay"
        (mouse, raised), events = hiring.raise_warband(
            self.member.mouse, name, action.dice, pay=pay
        )
        keep_mouse(action, self.member, (mouse, events))
        for warband in raised:
            enlist_follower(action, self.character, warband, "Warband", Species.WARBAND, name)


class FollowerAction(MouseAction):
    def check(self) -> None:
        super().check()
        if self.member.leader is None:
            raise Http404


class PayWages(FollowerAction):
    template = "mausritter/dialogs/wages.html"
    form_class = WagesForm

    def form_options(self) -> dict[str, Any]:
        return {"initial": {"wage": self.member.row.wage}, "weekly": self.member.mouse.is_warband}

    def perform(self, action: Action, form: WagesForm) -> None:
        data, member, payer = form.cleaned_data, self.member, self.member.payer
        if "wage" in form.changed_data:
            keep_mouse(action, member, followers.set_wage(member.mouse, data["wage"]))
            if not form.total():
                return
        elif data["wage"] != member.row.wage:
            message = _("The wage has just been changed to %(wage)sp.")
            raise Refusal(message % {"wage": member.row.wage}, about="wage")
        (poorer, paid), events = followers.pay(
            payer.inventory, member.mouse, data["periods"], data["bonus"] or 0
        )
        keep_inventory(action, payer, (poorer, events))
        keep_mouse(action, member, (paid, []))


class CheckMorale(FollowerAction):
    template = "mausritter/dialogs/morale.html"
    form_class = MoraleForm

    def perform(self, action: Action, form: forms.Form) -> None:
        loyal = form.cleaned_data["loyal"]
        tested = followers.check_morale(self.member.mouse, action.dice, loyal=loyal)
        keep_mouse(action, self.member, tested)


class Dismiss(FollowerAction):
    template = "mausritter/dialogs/dismiss.html"
    form_class = DismissForm

    def context(self, form: forms.Form) -> dict[str, Any]:
        kept = followers.kept_back(self.member.inventory, self.member.payer.inventory)
        return super().context(form) | {"kept_back": kept}

    def perform(self, action: Action, form: forms.Form) -> str:
        member, leader = self.member, self.member.payer
        action.log(event("dismissed", who=leader.name, follower=member.name))
        if form.cleaned_data["hand_back"]:
            handed = followers.hand_back(member.inventory, leader.inventory)
            keep_exchange(action, member, leader, handed)
        if items := [card.name for card in member.inventory.items]:
            action.log(event("left_with", who=member.name, cards=items))
        characters.hide(action, self.character)
        return leader.character.get_absolute_url()


class ChangeLeader(FollowerAction):
    template = "mausritter/dialogs/leader.html"
    form_class = LeaderForm

    def form_options(self) -> dict[str, Any]:
        return {
            "leaders": list(self._leaders().values()),
            "initial": {"leader": self.member.payer.id},
        }

    def perform(self, action: Action, form: forms.Form) -> None:
        if form.has_changed():
            leader = self._leaders()[form.cleaned_data["leader"]]
            characters.follow(action, self.character, leader.character)

    def _leaders(self) -> dict[int, Member]:
        return {mouse.id: mouse for mouse in self.party.mice(Status.ACTIVE, Status.HOME)}
