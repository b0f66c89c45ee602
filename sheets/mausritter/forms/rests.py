from dataclasses import dataclass, replace
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from campaigns.fields import CountField
from rules.mausritter import rests
from rules.mausritter.inventory import MOST_PIPS
from rules.mausritter.rests import Forecast, Length, Meal, Plan
from rules.mausritter.scores import ATTRIBUTES, Stat
from rules.outcomes import Refusal
from sheets.mausritter.forms.common import choices
from sheets.mausritter.holders import Member

_MEALS = {
    Meal.RATION: _("A ration"),
    Meal.SHARED: _("The leader’s ration"),
    Meal.ELSEWHERE: _("Ate elsewhere"),
    Meal.NONE: _("Go hungry"),
}


@dataclass(frozen=True)
class Sleeper:
    """One row of the rest dialog."""

    member: Member
    fields: dict[str, forms.BoundField]
    forecast: Forecast | None
    refusal: str
    mendable: list[Stat]


class RestForm(forms.Form):
    length = forms.TypedChoiceField(
        choices=[(length.value, length.name) for length in Length],
        coerce=Length,
        initial=Length.SHORT.value,
    )

    def __init__(self, *args: Any, members: list[Member], **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.members = [m for m in members if not (m.dead or m.mouse.is_phantom)]
        for member in self.members:
            for name, field in _own_fields(member).items():
                self.fields[f"{name}-{member.id}"] = field

    def clean(self) -> None:
        if self.cleaned_data.get("length") is not Length.FULL:
            for member in self.members:
                self.errors.pop(f"board-{member.id}", None)
        if not any(self.cleaned_data.get(f"rests-{member.id}") for member in self.members):
            raise forms.ValidationError(_("Choose who rests."))

    def plans(self) -> dict[Member, Plan]:
        return {m: self._plan(m) for m in self.members if self.cleaned_data[f"rests-{m.id}"]}

    def sleepers(self) -> list[Sleeper]:
        self.is_valid()
        return [self._sleeper(member) for member in self.members]

    def _sleeper(self, member: Member) -> Sleeper:
        fields = {name: self[f"{name}-{member.id}"] for name in _own_fields(member)}
        try:
            forecast, refusal = rests.forecast(member.mouse, self._plan(member)), ""
        except Refusal as error:
            forecast, refusal = None, str(error)
        return Sleeper(member, fields, forecast, refusal, rests.mendable(member.mouse))

    def _plan(self, member: Member) -> Plan:
        data = self.cleaned_data if self.is_bound else {}
        usual = _usual_plan(member, data.get("length", Length.SHORT))
        board = data.get(f"board-{member.id}")
        return Plan(
            usual.length,
            data.get(f"meal-{member.id}") or usual.meal,
            data.get(f"attribute-{member.id}") or usual.attribute,
            usual.board if board is None else board,
        )


class PartyRestForm(RestForm):
    """A party's rest moves the clock, which would burn every light to its end."""

    douse = forms.BooleanField(label=_("Put out the lights first"), initial=True, required=False)

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if not any(member.inventory.lit for member in self.members):
            del self.fields["douse"]


def _usual_plan(member: Member, length: Length) -> Plan:
    """Followers with no food eat what their leader has to spare."""
    usual, leader = rests.usual_plan(member.mouse, length), member.payer
    unfed = [each for each in leader.followers if each.inventory.alive and not each.inventory.meals]
    spare = max(leader.inventory.meals - 1, 0)
    shares = member in unfed[:spare] and not member.mouse.is_warband
    return replace(usual, meal=Meal.SHARED) if shares else usual


def _own_fields(member: Member) -> dict[str, forms.Field]:
    usual = _usual_plan(member, Length.LONG)
    meals = {
        meal: name for meal, name in _MEALS.items() if member.leader or meal is not Meal.SHARED
    }
    return {
        "rests": forms.BooleanField(label=member.name, initial=True, required=False),
        "meal": forms.TypedChoiceField(
            label=_("Meal"),
            choices=choices(meals),
            coerce=Meal,
            initial=usual.meal,
            required=False,
        ),
        "attribute": forms.TypedChoiceField(
            label=_("Mend"),
            choices=[(stat.value, stat.name) for stat in ATTRIBUTES],
            coerce=Stat,
            initial=usual.attribute,
            required=False,
        ),
        "board": CountField(
            label=_("Board, in pips"), most=MOST_PIPS, initial=usual.board, required=False
        ),
    }
