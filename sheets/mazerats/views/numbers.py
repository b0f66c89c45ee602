"""Numbers that are set by hand."""

from campaigns.door import Action
from rules.mazerats import tallies
from rules.mazerats.adventurer import Adventurer
from rules.outcomes import Outcome
from sheets.mazerats.forms.numbers import NudgeForm, NumbersForm, SilverForm
from sheets.mazerats.views.base import AdventurerAction


class Nudge(AdventurerAction):
    form_class = NudgeForm
    quiet = True

    def change(self, action: Action, form: NudgeForm) -> Outcome[Adventurer]:
        tally, by = form.cleaned_data["tally"], form.cleaned_data["by"]
        return tallies.correct(self.sheet, {tally: tallies.count(self.sheet, tally) + by})


class Silver(AdventurerAction):
    template = "mazerats/dialogs/silver.html"
    form_class = SilverForm

    def change(self, action: Action, form: SilverForm) -> Outcome[Adventurer]:
        silver = form.cleaned_data["silver"].applied_to(self.sheet.silver)
        return tallies.correct(self.sheet, {"silver": silver})


class Correct(AdventurerAction):
    template = "mazerats/dialogs/numbers.html"
    form_class = NumbersForm

    def change(self, action: Action, form: NumbersForm) -> Outcome[Adventurer]:
        return tallies.correct(self.sheet, form.edits())
