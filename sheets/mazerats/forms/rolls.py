from django import forms
from django.utils.translation import gettext_lazy as _

from campaigns.fields import CountField
from rules.mazerats import checks
from rules.mazerats.adventurer import Adventurer
from rules.mazerats.checks import Attempt
from rules.mazerats.numbered import find
from sheets.mazerats import labels
from sheets.mazerats.forms.base import SheetForm
from sheets.mazerats.forms.fields import PartsField, entry_field, key_field

MOST_SUCCESSES = 9
_EXTRA_DICE = {-2: "−2", -1: "−1", 0: _("None"), 1: "+1", 2: "+2"}


class TapForm(SheetForm):
    """What a button on the sheet sends."""

    stat = key_field(labels.STATS)
    part = key_field(labels.PARTS, required=False)

    def fields_from(self, sheet: Adventurer) -> dict[str, forms.Field]:
        return {"proficiency": entry_field(sheet.proficiencies, _("None"))}

    def attempt(self) -> Attempt:
        return checks.usual_attempt(self.sheet, **self.cleaned_data)


class DodgeForm(SheetForm):
    dodge = CountField(label=_("Their dodge"), most=MOST_SUCCESSES, initial=0)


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


class CheckForm(AttemptForm):
    needed = CountField(label=_("Successes needed"), least=1, most=MOST_SUCCESSES, initial=1)


class AttackForm(AttemptForm, DodgeForm):
    pass
