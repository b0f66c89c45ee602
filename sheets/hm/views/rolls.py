"""Rolls, spells, and Drive after either."""

from campaigns.door import Action
from rules.hm.attempts import better_last_roll, pool_for, roll_skill
from rules.hm.magic import cast
from rules.hm.mouse import Mouse
from rules.hm.pools import Pool
from rules.outcomes import Outcome
from sheets.hm.forms.rolls import AttemptForm, DriveForm, SpellForm
from sheets.hm.views.base import AttemptAction, MouseAction


class RollSkill(AttemptAction):
    template = "hm/dialogs/attempt.html"
    form_class = AttemptForm

    def pools(self, form: AttemptForm) -> list[tuple[str, Pool]]:
        return [(self.sheet.name, pool_for(self.sheet, form.attempt()))]

    def change(self, action: Action, form: AttemptForm) -> Outcome[Mouse]:
        return roll_skill(self.sheet, form.attempt(), self.settings, action.dice)


class Cast(AttemptAction):
    template = "hm/dialogs/cast.html"
    form_class = SpellForm

    def pools(self, form: SpellForm) -> list[tuple[str, Pool]]:
        return [(self.sheet.name, pool_for(self.sheet, form.attempt()))]

    def change(self, action: Action, form: SpellForm) -> Outcome[Mouse]:
        return cast(self.sheet, form.spell(), form.attempt(), self.settings, action.dice)


class BetterRoll(MouseAction):
    form_class = DriveForm

    def change(self, action: Action, form: DriveForm) -> Outcome[Mouse]:
        if self.sheet.last:
            form.check_seen(self.sheet.last.roll.mark)
        return better_last_roll(self.sheet, form.cleaned_data["drive"])
