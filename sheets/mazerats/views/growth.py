"""Levels, proficiencies and spells."""

from typing import Any

from django import forms

from campaigns.door import Action
from rules.mazerats import growth
from rules.mazerats.adventurer import Adventurer
from rules.mazerats.body import BEST_STAT, Stat
from rules.outcomes import Outcome
from sheets.mazerats.forms.growth import LearnForm, LessonForm, LevelForm
from sheets.mazerats.views.base import AdventurerAction


class LevelUp(AdventurerAction):
    template = "mazerats/dialogs/level_up.html"
    form_class = LevelForm

    def initial(self) -> dict[str, Any]:
        """Trying costs nothing, so the likeliest stat is offered."""
        weakest = min(Stat, key=self.sheet.rating)
        return {"stat": weakest} if self.sheet.rating(weakest) < BEST_STAT else {}

    def change(self, action: Action, form: LevelForm) -> Outcome[Adventurer]:
        return growth.level_up(self.sheet, form.cleaned_data["stat"], action.dice)


class TakeLesson(AdventurerAction):
    template = "mazerats/dialogs/lesson.html"
    form_class = LessonForm

    def change(self, action: Action, form: LessonForm) -> Outcome[Adventurer]:
        sheet, chosen = growth.spend_lesson(self.sheet), form.cleaned_data
        if chosen["lesson"] == "slot":
            return growth.add_slot(sheet)
        return growth.add_proficiency(sheet, chosen["proficiency"], chosen["weapon"])


class AddProficiency(AdventurerAction):
    template = "mazerats/dialogs/learn.html"
    form_class = LearnForm

    def change(self, action: Action, form: LearnForm) -> Outcome[Adventurer]:
        chosen = form.cleaned_data
        return growth.add_proficiency(self.sheet, chosen["proficiency"], chosen["weapon"])


class AddSlot(AdventurerAction):
    def change(self, action: Action, form: forms.Form) -> Outcome[Adventurer]:
        return growth.add_slot(self.sheet)


class Cast(AdventurerAction):
    def change(self, action: Action, form: forms.Form) -> Outcome[Adventurer]:
        return growth.cast(self.sheet, self.kwargs["number"])
