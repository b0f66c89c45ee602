"""The numbers on a sheet: scores, XP and pips."""

from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from campaigns.fields import AmountField, CountField
from campaigns.forms import EditingForm, set_choices
from rules.mausritter.inventory import MOST_PIPS
from rules.mausritter.levels import MOST_XP
from rules.mausritter.saves import Edge
from sheets.mausritter.forms.common import RecipientsForm, holder_choices, taker_field
from sheets.mausritter.holders import Holder

SET_OR_ADD = _("Type a new number, or a change like +5 or -2.")


class ScoreForm(EditingForm):
    current = AmountField(label=_("Now"))
    maximum = AmountField(label=_("Maximum"))


class NudgeForm(forms.Form):
    by = forms.TypedChoiceField(choices=[(1, "+1"), (-1, "-1")], coerce=int)


class SaveForm(forms.Form):
    edge = forms.TypedChoiceField(
        choices=[(edge.value, edge.name) for edge in Edge],
        coerce=Edge,
        required=False,
        empty_value=Edge.NONE,
    )


class ExperienceForm(EditingForm):
    xp = AmountField(label=_("XP"), help_text=SET_OR_ADD)
    level = AmountField(label=_("Level"), help_text=_("Setting it here rolls nothing."))


class AwardForm(RecipientsForm):
    xp = CountField(label=_("XP for each"), least=1, most=MOST_XP)


class LevelUpForm(forms.Form):
    level = forms.IntegerField()


class PipsForm(EditingForm):
    pips = AmountField(label=_("Pips"), help_text=SET_OR_ADD)


class PassPipsForm(forms.Form):
    amount = CountField(label=_("How many"), least=1, most=MOST_PIPS)
    to = taker_field(_("To"))

    def __init__(self, *args: Any, takers: list[Holder], **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        set_choices(self, "to", holder_choices(takers))
