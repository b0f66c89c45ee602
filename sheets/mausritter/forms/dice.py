"""A number that may be given as dice, as in "d4 rats" or "2d6 damage"."""

from typing import Any

from django import forms
from django.core.exceptions import ValidationError

from campaigns.door import Action
from campaigns.fields import CountField
from rules import notation
from rules.outcomes import Refusal, in_secret


class CountOrDiceField(CountField):
    def widget_attrs(self, widget: forms.Widget) -> dict[str, Any]:
        # A phone's number pad has no "d".
        return {**super().widget_attrs(widget), "inputmode": "text", "autocapitalize": "none"}

    def clean(self, value: Any) -> Any:
        if not notation.is_formula(value or ""):
            return super().clean(value)
        try:
            return notation.parse(value)
        except Refusal as refusal:
            raise ValidationError(str(refusal)) from refusal


def rolled(
    action: Action, count: int | notation.Formula, purpose: str, *, secret: bool = False
) -> int:
    """What the field comes to. Dice are rolled and logged, and never come to less than 0."""
    if isinstance(count, int):
        return count
    roll = notation.roll(count, action.dice, who=action.seat.name, purpose=purpose)
    action.log(*in_secret(roll) if secret else [roll])
    return max(roll.total, 0)
