from rules.dice import Dice
from rules.mazerats.adventurer import Adventurer
from rules.mazerats.creation import create
from rules.outcomes import Outcome
from sheets.documents.creation import Creation
from sheets.mazerats.forms.creation import CreationForm
from sheets.mazerats.stored import SHEETS


class Create(Creation[Adventurer]):
    sheets = SHEETS
    form_class = CreationForm
    template = "mazerats/creation/steps.html"

    def build(self, form: CreationForm, dice: Dice) -> Outcome[Adventurer]:
        return create(form.choices(), dice)
