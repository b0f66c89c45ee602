"""Taking damage, recovering and healing, and the marks on a sheet that are set by a tap."""

from dataclasses import replace
from typing import Any

from django import forms
from django.urls import path
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from campaigns.door import Action
from campaigns.fields import CountField
from campaigns.forms import set_choices
from campaigns.registry import Feature
from rules.outcomes import Outcome, Refusal
from rules.savage import corrections, derived, recovery
from rules.savage.harm import INCAPACITATED, MOST_DAMAGE, Spot
from rules.savage.mouse import MOST_FATIGUE, Mouse
from sheets.documents.party import Member
from sheets.savage.base import MouseAction
from sheets.savage.documents import SHEETS, companions


class DamageForm(forms.Form):
    amount = CountField(label=_("Amount"), most=MOST_DAMAGE)


class HitForm(DamageForm):
    spot = forms.TypedChoiceField(
        label=_("Where it lands, and the Toughness there"),
        coerce=Spot,
        empty_value=Spot.BODY,
        initial=Spot.BODY,
        required=False,
        widget=forms.RadioSelect,
    )

    def __init__(self, *args: Any, mouse: Mouse) -> None:
        super().__init__(*args)
        labels = {Spot.BODY: _("Body: %(toughness)s")}
        if derived.helm(mouse):
            labels[Spot.HEAD] = _("Helm: %(toughness)s")
        if derived.armour(mouse):
            labels[Spot.BARE] = _("Past the armour: %(toughness)s")
        spots = {
            spot: label % {"toughness": derived.armoured_toughness(mouse, spot)}
            for spot, label in labels.items()
        }
        set_choices(self, "spot", spots)


class TakeDamage(MouseAction):
    template = "savage/harm.html#damage_dialog"
    form_class = HitForm

    def form_options(self) -> dict[str, Any]:
        return {"mouse": self.sheet}

    def change(self, action: Action, form: HitForm) -> Outcome[Mouse]:
        hit = form.cleaned_data
        return recovery.take_damage(self.sheet, hit["amount"], hit["spot"])


class Rally(MouseAction):
    def change(self, action: Action, form: forms.Form) -> Outcome[Mouse]:
        return recovery.rally(self.sheet, action.dice)


class HealingForm(forms.Form):
    healer = forms.ChoiceField(
        label=_("How?"),
        widget=forms.RadioSelect,
        error_messages={
            "required": _("There is no rest in a fight. Choose a healer."),
            "invalid_choice": _("That mouse cannot tend a wound just now."),
        },
    )

    def __init__(self, *args: Any, healers: list[Member[Mouse]], may_rest: bool) -> None:
        super().__init__(*args)
        self.fields["healer"].required = not may_rest
        self.initial["healer"] = ""
        tending = [(it.key, _("Healing by %(name)s") % {"name": it.name}) for it in healers]
        set_choices(self, "healer", [("", _("Rest: a Vigor roll"))] * may_rest + tending)


class Heal(MouseAction):
    template = "savage/harm.html#heal_dialog"
    form_class = HealingForm

    def check(self) -> None:
        super().check()
        recovery.check_wounded(self.sheet)
        near = [self.member, *companions(self.state, self.member)]
        self.healers = [each for each in near if each.sheet.can_act]
        if self.fight.standing and not self.healers:
            raise Refusal(
                gettext("There is no rest in a fight, and nobody is fit to tend a wound.")
            )

    def form_options(self) -> dict[str, Any]:
        return {"healers": self.healers, "may_rest": not self.fight.standing}

    def change(self, action: Action, form: HealingForm) -> Outcome[Mouse]:
        if healer := SHEETS.find(self.state, form.cleaned_data["healer"]):
            return recovery.tend(self.sheet, healer.sheet, action.dice)
        return recovery.mend(self.sheet, action.dice)


class MarksForm(forms.Form):
    """A tap sends the new value of one field, not a toggle, so two taps at once do not cancel."""

    wounds = CountField(most=INCAPACITATED, required=False)
    shaken = forms.NullBooleanField()
    fatigue = CountField(most=MOST_FATIGUE, required=False)
    berserk = forms.NullBooleanField()
    joker = forms.NullBooleanField()

    def sent(self, *names: str) -> dict[str, Any]:
        marks = self.cleaned_data
        return {name: marks[name] for name in names if marks[name] is not None}


class Mark(MouseAction):
    form_class = MarksForm
    quiet = True

    def perform(self, action: Action, form: MarksForm) -> None:
        harm = replace(self.sheet.harm, **form.sent("wounds", "shaken"))
        if harm != self.sheet.harm:
            self.member.save(action, *recovery.set_harm(self.sheet, harm))
        marked = replace(self.sheet, **form.sent("fatigue", "berserk", "joker"))
        self.member.save(action, *corrections.correct(self.sheet, marked))


FEATURE = Feature(
    urls=[
        path("characters/<slug:slug>/damage/", TakeDamage.as_view(), name="damage"),
        path("characters/<slug:slug>/rally/", Rally.as_view(), name="rally"),
        path("characters/<slug:slug>/heal/", Heal.as_view(), name="heal"),
        path("characters/<slug:slug>/mark/", Mark.as_view(), name="mark"),
    ],
    wording=["savage/harm.html"],
)
