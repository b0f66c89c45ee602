"""A mouse attacks with a weapon, and then rolls its damage."""

from typing import Any

from django import forms
from django.http import Http404
from django.urls import path
from django.utils.translation import gettext_lazy as _

from campaigns.door import Action
from campaigns.forms import set_choices
from campaigns.registry import Feature
from rules.outcomes import Outcome
from rules.savage import attacks
from rules.savage.fights import blows
from rules.savage.fights.animal import Animal
from rules.savage.mouse import Mouse
from rules.savage.traits import Skill
from sheets.savage.base import AfterRollAction
from sheets.savage.documents import THE_FIGHT
from sheets.savage.rolls import RollTrait, SituationForm
from sheets.savage.weapons import WeaponAction


class AttackForm(SituationForm):
    animal = forms.TypedChoiceField(
        label=_("At"),
        coerce=int,
        empty_value=None,
        required=False,
        widget=forms.RadioSelect,
        error_messages={"invalid_choice": _("That animal is out of the fight.")},
    )

    def __init__(self, *args: Any, animals: list[Animal], **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        named = [(each.number, each.name) for each in animals]
        set_choices(self, "animal", [*named, ("", _("Something else"))])
        self.must_choose = len(animals) > 1
        # No animal's number is 0, so that leaves every choice unticked.
        self.initial["animal"] = 0 if self.must_choose else animals[0].number if animals else ""

    def clean_animal(self) -> int | None:
        if self.must_choose and "animal" not in self.data:
            raise forms.ValidationError(_("Choose a target."))
        number: int | None = self.cleaned_data["animal"]
        return number


class Attack(WeaponAction, RollTrait):
    template = "savage/attacks.html#attack_dialog"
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
        return super().context(form) | {"weapon": self.weapon}

    def change(self, action: Action, form: SituationForm) -> Outcome[Mouse]:
        animal = self.fight.find(form.cleaned_data["animal"])
        situation = form.situation()
        return attacks.attack(self.sheet, self.place, self.trait, action.dice, animal, situation)


class RaiseForm(forms.Form):
    raised = forms.BooleanField(required=False)


class RollDamage(AfterRollAction):
    form_class = RaiseForm

    def perform(self, action: Action, form: RaiseForm) -> None:
        (fight, mouse), events = blows.follow_through(
            self.fight, self.sheet, action.dice, raised=form.cleaned_data["raised"]
        )
        self.member.save(action, mouse, events)
        if fight != self.fight:
            THE_FIGHT.save(action, fight)


FEATURE = Feature(
    urls=[
        path(
            "characters/<slug:slug>/weapons/<int:place>/attack/<slug:trait>/",
            Attack.as_view(),
            name="attack",
        ),
        path("characters/<slug:slug>/roll-damage/", RollDamage.as_view(), name="roll-damage"),
    ],
    wording=["savage/attacks.html"],
)
