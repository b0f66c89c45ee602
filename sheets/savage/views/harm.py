from dataclasses import replace
from typing import Any

from django import forms
from django.utils.translation import gettext as _

from campaigns.door import Action
from rules.outcomes import Outcome, Refusal
from rules.savage import corrections, recovery
from rules.savage.mouse import Mouse
from sheets.savage.documents import MICE, companions
from sheets.savage.forms.harm import HealingForm, HitForm, MarksForm
from sheets.savage.views.base import MouseAction


class TakeDamage(MouseAction):
    template = "savage/dialogs/damage.html"
    form_class = HitForm

    def form_options(self) -> dict[str, Any]:
        return {"mouse": self.sheet}

    def change(self, action: Action, form: HitForm) -> Outcome[Mouse]:
        hit = form.cleaned_data
        return recovery.take_damage(self.sheet, hit["amount"], hit["spot"])


class Rally(MouseAction):
    def change(self, action: Action, form: forms.Form) -> Outcome[Mouse]:
        return recovery.rally(self.sheet, action.dice)


class Heal(MouseAction):
    template = "savage/dialogs/heal.html"
    form_class = HealingForm

    def check(self) -> None:
        super().check()
        recovery.check_wounded(self.sheet)
        near = [self.member, *companions(self.state, self.member)]
        self.healers = [each for each in near if each.sheet.can_act]
        if self.fight.standing and not self.healers:
            raise Refusal(_("There is no rest in a fight, and nobody is fit to tend a wound."))

    def form_options(self) -> dict[str, Any]:
        return {"healers": self.healers, "may_rest": not self.fight.standing}

    def change(self, action: Action, form: HealingForm) -> Outcome[Mouse]:
        if healer := MICE.find(self.state, form.cleaned_data["healer"]):
            return recovery.tend(self.sheet, healer.sheet, action.dice)
        return recovery.mend(self.sheet, action.dice)


class Mark(MouseAction):
    form_class = MarksForm
    quiet = True

    def perform(self, action: Action, form: MarksForm) -> None:
        harm = replace(self.sheet.harm, **form.sent("wounds", "shaken"))
        if harm != self.sheet.harm:
            self.member.save(action, *recovery.set_harm(self.sheet, harm))
        marked = replace(self.sheet, **form.sent("fatigue", "berserk", "joker"))
        self.member.save(action, *corrections.correct(self.sheet, marked))
