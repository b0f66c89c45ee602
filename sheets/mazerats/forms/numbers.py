from django import forms
from django.utils.translation import gettext_lazy as _

from campaigns.fields import AmountField, CountField
from campaigns.forms import EditingForm
from rules.mazerats import tallies
from rules.mazerats.adventurer import MOST_DAMAGE, Adventurer
from sheets.mazerats import labels
from sheets.mazerats.forms.base import SheetForm
from sheets.mazerats.forms.fields import key_field


class DamageForm(SheetForm):
    amount = CountField(label=_("Amount"), least=1, most=MOST_DAMAGE)


class InjuryForm(SheetForm):
    injury = key_field(labels.INJURIES, label=_("State"))


class NudgeForm(SheetForm):
    tally = key_field(labels.TALLIES)
    by = key_field({-1: "", 1: ""})


class SilverForm(SheetForm):
    silver = AmountField(label=_("Silver"), help_text=_("A new total, or a change like +20 or -3."))


class NumbersForm(EditingForm, SheetForm):
    def fields_from(self, sheet: Adventurer) -> dict[str, forms.Field]:
        return {
            tally: CountField(
                label=labels.TALLIES[tally],
                least=least,
                most=most,
                initial=tallies.count(sheet, tally),
            )
            for tally, (least, most) in tallies.LIMITS.items()
        }
