"""Resting and foraging: what the sheets do that takes time, or needs the right place."""

from dataclasses import dataclass
from typing import Any, ClassVar

from django import forms
from django.utils.translation import gettext as _

from campaigns.door import Action
from rules.mausritter import meals, rests, supplies
from rules.mausritter.rests import Length
from rules.mausritter.time.calendar import TURNS_IN_A_DAY, TURNS_IN_A_WATCH, Setting
from rules.outcomes import Event, Refusal
from sheets.mausritter.base import MouseAction, PartyAction
from sheets.mausritter.gm import situation
from sheets.mausritter.gm.clock.forms import ForageForm
from sheets.mausritter.gm.clock.models import Clock, clock_of
from sheets.mausritter.gm.clock.passing import pass_time
from sheets.mausritter.rests import PartyRestForm, RestForm
from sheets.mausritter.store import save_inventory, save_mouse

_TURNS = {Length.SHORT: 1, Length.LONG: TURNS_IN_A_WATCH, Length.FULL: 7 * TURNS_IN_A_DAY}


class Rest(PartyAction):
    template = "mausritter/rests.html#rest_dialog"
    form_class: ClassVar[type[RestForm]] = RestForm
    together: ClassVar[bool] = False

    @property
    def has_clock(self) -> bool:
        return self.state.once(clock_of) is not None

    def context(self, form: forms.Form) -> dict[str, Any]:
        return {"has_clock": self.has_clock, "together": self.together}

    def perform(self, action: Action, form: Any) -> None:
        rest = rests.rest_alone if self.has_clock and not self.together else rests.rest
        for member, plan in form.plans().items():
            save_mouse(action, member, rest(member.mouse, plan, action.dice))
            if plan.length is Length.LONG and plan.meal is rests.Meal.SHARED:
                leader = member.payer
                save_inventory(action, leader, meals.share(leader.inventory, member.name))


@dataclass(frozen=True)
class PartyRested(Event):
    kind = "party_rested"
    length: Length


class RestParty(Rest):
    form_class = PartyRestForm
    gm_only = together = True

    def form_options(self) -> dict[str, Any]:
        situation.check_can_rest(self.state.campaign)
        return {"members": self.party.creatures(), "timed": self.has_clock}

    def perform(self, action: Action, form: PartyRestForm) -> None:
        length, clock = form.cleaned_data["length"], self.state.once(clock_of)
        if clock and length is not Length.SHORT:
            situation.check_nobody_is_dying(self.party)
        action.log(PartyRested(length=length))
        for member in form.dousing():
            save_inventory(action, member, supplies.put_out_all(member.inventory))
        rested = form.well_rested()
        super().perform(action, form)
        if clock:
            is_full = length is Length.FULL
            setting = Setting.SETTLEMENT if is_full else None
            pass_time(action, self.party, clock, _TURNS[length], provided=is_full, setting=setting)
            for member in rested:
                save_mouse(action, member, (member.mouse.with_needs(party_rest=length.value), []))


class RestMouse(Rest, MouseAction):
    def form_options(self) -> dict[str, Any]:
        member = self.member
        member.mouse.check_alive()
        member.mouse.check_present()
        situation.check_can_rest(self.state.campaign, member)
        company = self.party.company_of(member)
        members = [each for each in company if member in (each, each.leader)]
        return {"members": members, "timed": self.has_clock and member in self.party.abroad()}

    def perform(self, action: Action, form: RestForm) -> None:
        if not form.plans():
            raise Refusal(_("That rest has just been had. Another needs the clock to move on."))
        super().perform(action, form)


class Forage(MouseAction):
    """Mice who forage one after another share a Watch, until one of them goes out again."""

    template = "mausritter/clock/dialogs/forage.html"
    form_class = ForageForm

    @property
    def clock(self) -> Clock | None:
        return self.state.once(clock_of)

    @property
    def moves_the_clock(self) -> bool:
        foragers = self.clock.foragers if self.clock else []
        return self.clock is not None and (not foragers or self.character.pk in foragers)

    def form_options(self) -> dict[str, Any]:
        situation.check_can_forage(self.state.campaign, self.member)
        if self.moves_the_clock:
            situation.check_nobody_is_dying(self.party)
        return {}

    def context(self, form: forms.Form) -> dict[str, Any]:
        cost = {"has_clock": self.clock is not None, "moves_the_clock": self.moves_the_clock}
        return super().context(form) | cost

    def perform(self, action: Action, form: ForageForm) -> None:
        if self.moves_the_clock and form.cleaned_data["free"]:
            raise Refusal(_("Time has moved on, so this now takes a Watch of its own."))
        save_mouse(action, self.member, supplies.forage(self.member.mouse, action.dice))
        if clock := self.clock:
            if self.moves_the_clock:
                pass_time(action, self.party, clock, TURNS_IN_A_WATCH)
            clock.foragers = [*clock.foragers, self.character.pk]
            action.save(clock, clock.thing)
