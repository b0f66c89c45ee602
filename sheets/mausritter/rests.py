"""The form for a rest. Its views are with the clock, which a rest may move."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from campaigns.fields import CountField
from campaigns.registry import Feature
from rules.mausritter import rests
from rules.mausritter.inventory import MOST_PIPS
from rules.mausritter.rests import Forecast, Length, Meal, Plan
from rules.mausritter.scores import ATTRIBUTES, Stat
from rules.outcomes import Refusal
from sheets.mausritter.forms import PreviewedForm, choices
from sheets.mausritter.holders import Member

_MEALS = {
    Meal.EATEN: _("Just ate"),
    Meal.RATION: _("A ration"),
    Meal.SHARED: _("Leader’s food"),
    Meal.ELSEWHERE: _("Ate elsewhere"),
    Meal.UPKEEP: _("Provided"),
    Meal.NONE: _("Go hungry"),
}
_PARTS = ("rests", "meal", "attribute", "board")


@dataclass(frozen=True)
class Sleeper:
    """One row of the rest dialog."""

    member: Member
    fields: dict[str, forms.BoundField]
    plan: Plan
    forecast: Forecast | None
    refusal: str
    mendable: list[Stat]


class RestForm(PreviewedForm):
    """A default is sent blank, so it stays right if the sheet changes while the dialog is open."""

    length = forms.TypedChoiceField(
        choices=[(length.value, length.name) for length in Length],
        coerce=Length,
        initial=Length.SHORT,
    )

    def __init__(self, *args: Any, members: list[Member], timed: bool, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        # Only a clock can tell that two rests are the same one.
        self.members, self.timed = members, timed
        for member in members:
            for name, field in _fields_for(member).items():
                self.fields[f"{name}-{member.id}"] = field

    def clean(self) -> None:
        if self.cleaned_data.get("length") is not Length.FULL:
            for member in self.members:
                self.errors.pop(f"board-{member.id}", None)
        if not any(self.cleaned_data.get(f"rests-{member.id}") for member in self.members):
            raise forms.ValidationError(_("Choose who rests."))

    def plans(self) -> dict[Member, Plan]:
        return {m: self._plan(m, usual) for m, usual in self._usual().items() if self._needs_it(m)}

    def sleepers(self) -> list[Sleeper]:
        return [self._sleeper(member, usual) for member, usual in self._usual().items()]

    def has_rested(self, member: Member) -> bool:
        return self.timed and rests.would_repeat(member.mouse, self.so_far("length"))

    def _needs_it(self, member: Member) -> bool:
        return self._rests(member) and not self.has_rested(member)

    def _rests(self, member: Member) -> bool:
        return bool(self.so_far(f"rests-{member.id}"))

    def _usual(self) -> dict[Member, Plan]:
        """Followers with no food eat what their leader has to spare."""
        length = self.so_far("length") or Length.SHORT
        spare = {each.payer: self._spare_meals(each.payer) for each in self.members}
        plans = {}
        for member in self.members:
            can_share = bool(member.leader) and spare[member.payer] > 0
            usual = plans[member] = rests.usual_plan(
                member.mouse, length, leader_can_spare=can_share
            )
            if self._needs_it(member) and self._plan(member, usual).meal is Meal.SHARED:
                spare[member.payer] -= 1
        return plans

    def _spare_meals(self, leader: Member) -> int:
        """A leader that has yet to eat keeps one for itself."""
        own = self.so_far(f"meal-{leader.id}") or rests.usual_meal(leader.mouse)
        return leader.inventory.meals - (
            own is Meal.RATION and not (leader.dead or self.has_rested(leader))
        )

    def _plan(self, member: Member, usual: Plan) -> Plan:
        meal, attribute, board = (self.so_far(f"{part}-{member.id}") for part in _PARTS[1:])
        board = usual.board if board is None else board
        # A warband's upkeep leaves it no choice.
        meal = None if member.mouse.is_warband else meal
        return Plan(usual.length, meal or usual.meal, attribute or usual.attribute, board)

    def _sleeper(self, member: Member, usual: Plan) -> Sleeper:
        mouse, plan = member.mouse, self._plan(member, usual)
        mendable = rests.mendable(mouse)
        meals = {meal: _MEALS[meal] for meal in rests.meals_for(mouse, led=bool(member.leader))}
        self._offer(f"meal-{member.id}", meals, usual.meal)
        self._offer(f"attribute-{member.id}", {it: it.name for it in mendable}, usual.attribute)
        self.fields[f"board-{member.id}"].widget.attrs["placeholder"] = usual.board
        fields = {part: self[f"{part}-{member.id}"] for part in _PARTS}
        try:
            return Sleeper(member, fields, plan, rests.forecast(mouse, plan), "", mendable)
        except Refusal as refusal:
            return Sleeper(member, fields, plan, None, str(refusal), mendable)

    def _offer(self, name: str, labels: Mapping[Any, Any], usual: object) -> None:
        """Set a field's choices. The usual one is blank, unless it was picked by hand."""
        blank = usual if self.so_far(name) != usual else None
        offered = {"" if key == blank else key: label for key, label in labels.items()}
        self.fields[name].widget = forms.Select(choices=choices(offered))


class PartyRestForm(RestForm):
    """A party's rest moves the clock, which would burn every light to its end."""

    douse = forms.BooleanField(
        label=_("Those who rest put out their lights"), initial=True, required=False
    )

    def has_rested(self, member: Member) -> bool:
        return self.timed and rests.has_had(member.mouse, self.so_far("length"))

    def well_rested(self) -> list[Member]:
        """Those who get the whole rest. One that sleeps hungry may still eat, and rest alone."""
        return [
            each.member
            for each in self.sleepers()
            if self._rests(each.member)
            and (
                self.has_rested(each.member)
                or (each.forecast and each.forecast.heals_as is each.plan.length)
            )
        ]

    def lit(self) -> list[Member]:
        """The sleepers with a light burning. Anyone who stays up on watch is left out."""
        if self.so_far("length") is Length.SHORT:
            return []
        return [member for member in self.members if self._rests(member) and member.inventory.lit]

    def dousing(self) -> list[Member]:
        return self.lit() if self.cleaned_data["douse"] else []


def _fields_for(member: Member) -> dict[str, forms.Field]:
    return {
        "rests": forms.BooleanField(label=member.name, initial=True, required=False),
        "meal": forms.TypedChoiceField(
            label=_("Meal"),
            choices=choices({m: n for m, n in _MEALS.items() if member.leader or m != Meal.SHARED}),
            coerce=Meal,
            required=False,
        ),
        "attribute": forms.TypedChoiceField(
            label=_("Mend"),
            choices=[(stat.value, stat.name) for stat in ATTRIBUTES],
            coerce=Stat,
            required=False,
        ),
        "board": CountField(label=_("Board, in pips"), most=MOST_PIPS, required=False),
    }


FEATURE = Feature(wording=["mausritter/rests.html"])
