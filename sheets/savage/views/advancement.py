from campaigns.door import Action
from rules.outcomes import Outcome
from rules.savage import advancement
from rules.savage.mouse import Mouse
from sheets.savage.forms.advancement import AdvanceForm, ExperienceForm
from sheets.savage.views.base import MouseAction


class ChangeExperience(MouseAction):
    template = "savage/dialogs/experience.html"
    form_class = ExperienceForm

    def change(self, action: Action, form: ExperienceForm) -> Outcome[Mouse]:
        gain = form.cleaned_data["xp"].applied_to(self.sheet.xp) - self.sheet.xp
        return advancement.award(self.sheet, gain) if gain else (self.sheet, [])


class Advance(MouseAction):
    template = "savage/dialogs/advance.html"
    form_class = AdvanceForm

    def check(self) -> None:
        super().check()
        advancement.check_due(self.sheet)

    def change(self, action: Action, form: AdvanceForm) -> Outcome[Mouse]:
        picked = form.cleaned_data
        if picked["kind"] == "edge":
            return advancement.take_edge(self.sheet, picked["edge"], approved=picked["approved"])
        if picked["kind"] == "attribute":
            return advancement.raise_attribute(self.sheet, picked["attribute"])
        return advancement.raise_skills(self.sheet, picked["skills"])
