"""Checks and attacks: the usual one in one tap, or any other in a dialog."""

from typing import Any

from django import forms
from django.urls import include, path
from django.utils.translation import gettext_lazy as _

from campaigns.door import Action
from campaigns.fields import CountField
from campaigns.registry import Feature
from rules.mazerats import checks
from rules.mazerats.adventurer import Adventurer
from rules.mazerats.body import Stat
from rules.mazerats.checks import Attempt
from rules.mazerats.gear import Item
from rules.mazerats.numbered import find
from sheets.mazerats import labels
from sheets.mazerats.base import AdventurerAction, SheetForm
from sheets.mazerats.fields import PartsField, entry_field, key_field

MOST_SUCCESSES = 9
_EXTRA_DICE = {-2: "−2", -1: "−1", 0: _("None"), 1: "+1", 2: "+2"}


class TapForm(SheetForm):
    stat = key_field(labels.STATS)
    part = key_field(labels.PARTS, required=False)

    def fields_from(self, sheet: Adventurer) -> dict[str, forms.Field]:
        return {"proficiency": entry_field(sheet.proficiencies, _("None"))}

    def attempt(self) -> Attempt:
        return checks.usual_attempt(self.sheet, **self.cleaned_data)


class Tap(AdventurerAction):
    """The usual check, in one tap."""

    form_class = TapForm

    def perform(self, action: Action, form: TapForm) -> None:
        action.log(*checks.check(self.sheet, form.attempt(), action.dice))


class AttemptForm(SheetForm):
    stat = key_field(labels.STATS, label=_("Stat"))
    parts = PartsField(label=_("It uses"))
    extra = key_field(_EXTRA_DICE, label=_("Bonus or penalty dice"), initial=0)

    def fields_from(self, sheet: Adventurer) -> dict[str, forms.Field]:
        return {"proficiency": entry_field(sheet.proficiencies, _("None"), label=_("Proficiency"))}

    def attempt(self) -> Attempt:
        chosen = self.cleaned_data
        number = chosen["proficiency"]
        known = None if number is None else find(self.sheet.proficiencies, number)
        return Attempt(chosen["stat"], known, chosen["parts"], chosen["extra"])


class AttemptDialog(AdventurerAction):
    """It opens with what one tap would roll, and shows the pool again at each change."""

    def usual(self) -> Attempt:
        raise NotImplementedError

    def initial(self) -> dict[str, Any]:
        usual = self.usual()
        proficiency = usual.proficiency.id if usual.proficiency else ""
        return {"stat": usual.stat, "parts": usual.parts, "proficiency": proficiency}

    def context(self, form: Any) -> dict[str, Any]:
        if form.errors:
            return super().context(form) | {"pool": None}
        attempt = form.attempt() if form.is_bound else self.usual()
        return super().context(form) | {"pool": checks.pool_for(self.sheet, attempt)}


class CheckForm(AttemptForm):
    needed = CountField(label=_("Successes needed"), least=1, most=MOST_SUCCESSES, initial=1)


class Check(AttemptDialog):
    template = "mazerats/rolls.html#check_dialog"
    form_class = CheckForm

    def usual(self) -> Attempt:
        return checks.usual_attempt(self.sheet, self.named("stat", Stat))

    def perform(self, action: Action, form: AttemptForm) -> None:
        needed = form.cleaned_data["needed"]
        action.log(*checks.check(self.sheet, form.attempt(), action.dice, needed))


class WithWeapon(AdventurerAction):
    @property
    def weapon(self) -> Item:
        return find(self.sheet.items, self.kwargs["number"])

    def attack(self, action: Action, attempt: Attempt, dodge: int) -> None:
        action.log(*checks.attack(self.sheet, self.weapon, attempt, dodge, action.dice))


class DodgeForm(SheetForm):
    dodge = CountField(label=_("Their dodge"), most=MOST_SUCCESSES, initial=0)


class Strike(WithWeapon):
    """The usual attack, in one tap."""

    form_class = DodgeForm

    def perform(self, action: Action, form: DodgeForm) -> None:
        self.attack(
            action, checks.usual_attack(self.sheet, self.weapon), form.cleaned_data["dodge"]
        )


class AttackForm(AttemptForm, DodgeForm):
    pass


class Attack(AttemptDialog, WithWeapon):
    template = "mazerats/rolls.html#attack_dialog"
    form_class = AttackForm

    def usual(self) -> Attempt:
        return checks.usual_attack(self.sheet, self.weapon)

    def context(self, form: forms.Form) -> dict[str, Any]:
        return super().context(form) | {"weapon": self.weapon}

    def perform(self, action: Action, form: AttemptForm) -> None:
        self.attack(action, form.attempt(), form.cleaned_data["dodge"])


_urls = [
    path("tap/", Tap.as_view(), name="tap"),
    path("check/<slug:stat>/", Check.as_view(), name="check"),
    path("items/<int:number>/strike/", Strike.as_view(), name="strike"),
    path("items/<int:number>/attack/", Attack.as_view(), name="attack"),
]

FEATURE = Feature(
    urls=[path("characters/<slug:slug>/", include(_urls))],
    wording=["mazerats/rolls.html"],
)
