"""A tap posts to these at once. Their dialogs take what only the table knows."""

from typing import Any, ClassVar

from django import forms
from django.http import Http404

from campaigns.door import Action
from rules.outcomes import Outcome
from rules.savage import attacks, trials
from rules.savage.fights import blows
from rules.savage.mouse import Mouse
from rules.savage.traits import TRAITS, Skill, Trait
from sheets.savage.documents import THE_FIGHT
from sheets.savage.forms.rolls import AttackForm, RaiseForm, SituationForm
from sheets.savage.views.base import AfterARoll, MouseAction
from sheets.savage.views.weapons import OnAWeapon


class RollTrait(MouseAction):
    template = "savage/dialogs/roll.html"
    form_class: ClassVar[type[SituationForm]] = SituationForm

    @property
    def trait(self) -> Trait:
        if self.kwargs["trait"] not in TRAITS:
            raise Http404
        return TRAITS[self.kwargs["trait"]]

    def check(self) -> None:
        super().check()
        self.sheet.check_can_roll(self.trait)

    def form_options(self) -> dict[str, Any]:
        return {"mouse": self.sheet, "trait": self.trait}

    def context(self, form: forms.Form) -> dict[str, Any]:
        return super().context(form) | {"trait": self.trait}

    def change(self, action: Action, form: SituationForm) -> Outcome[Mouse]:
        return trials.roll_trait(self.sheet, self.trait, action.dice, form.situation())


class Attack(OnAWeapon, RollTrait):
    template = "savage/dialogs/attack.html"
    form_class = AttackForm

    @property
    def trait(self) -> Skill:
        if not isinstance(trait := super().trait, Skill):
            raise Http404
        return trait

    def check(self) -> None:
        super().check()
        self.sheet.check_can_act()

    def form_options(self) -> dict[str, Any]:
        return super().form_options() | {"animals": self.fight.standing}

    def context(self, form: forms.Form) -> dict[str, Any]:
        return super().context(form) | {"weapon": self.sheet.weapon(self.kwargs["place"])}

    def change(self, action: Action, form: SituationForm) -> Outcome[Mouse]:
        animal = self.fight.find(form.cleaned_data["animal"])
        place = self.kwargs["place"]
        return attacks.attack(self.sheet, place, self.trait, action.dice, animal, form.situation())


class RollDamage(AfterARoll):
    form_class = RaiseForm

    def perform(self, action: Action, form: RaiseForm) -> None:
        (fight, mouse), events = blows.follow_through(
            self.fight, self.sheet, action.dice, raised=form.cleaned_data["raised"]
        )
        self.member.save(action, mouse, events)
        if fight != self.fight:
            THE_FIGHT.save(action, fight)


class Run(MouseAction):
    def perform(self, action: Action, form: forms.Form) -> None:
        action.log(*trials.run(self.sheet, action.dice))
