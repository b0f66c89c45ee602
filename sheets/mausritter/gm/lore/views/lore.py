"""Rolling a place or a person, and what can be done to one."""

from typing import Any

from django import forms
from django.http import Http404
from django.shortcuts import get_object_or_404
from django.urls import reverse

from campaigns.door import Action
from campaigns.notes import NoteForm
from campaigns.views.replies import action_key
from rules.dice import RandomDice
from rules.mausritter.lore.generators import Generator, Part, Results, picked, reworded
from rules.mausritter.lore.seasons import in_season
from sheets.mausritter.gm.base import WorldAction
from sheets.mausritter.gm.hexmap.models import hex_under
from sheets.mausritter.gm.hexmap.travelling import enter
from sheets.mausritter.gm.lore import writing
from sheets.mausritter.gm.lore.forms import PartForm, RollForm
from sheets.mausritter.gm.lore.kinds import SORTS
from sheets.mausritter.gm.lore.models import Lore


class Roll(WorldAction):
    form_class = RollForm

    def perform(self, action: Action, form: RollForm) -> str:
        kind, season = form.cleaned_data["kind"], form.cleaned_data["season"]
        given: Results | None = None
        if kind == Lore.Kind.EVENT and season is not None:
            given = in_season(season)
        elif kind == Lore.Kind.SEED and form.cleaned_data["mixed"]:
            given = {}
        return writing.roll_lore(action, kind, given=given).get_absolute_url()


class LoreAction(WorldAction):
    quiet = True

    lore: Lore

    def check(self) -> None:
        super().check()
        self.lore = get_object_or_404(Lore, campaign=self.state.campaign, pk=self.kwargs["pk"])

    def context(self, form: forms.Form) -> dict[str, Any]:
        return {"lore": self.lore}


class RollAgain(LoreAction):
    def perform(self, action: Action, form: forms.Form) -> None:
        action.fold = self.lore.thing
        writing.roll_again(action, self.lore)


class PartAction(LoreAction):
    generator: Generator
    part: Part

    def check(self) -> None:
        super().check()
        if self.kwargs["key"] not in self.lore.results:
            raise Http404
        self.generator = SORTS[self.lore.kind].generator
        self.part = self.generator.part(self.kwargs["key"])


class RerollPart(PartAction):
    def perform(self, action: Action, form: forms.Form) -> None:
        action.fold = self.lore.thing
        results = self.generator.reroll(self.lore.results, self.part.key, RandomDice())
        writing.revise(action, self.lore, results)


class EditPart(PartAction):
    template = "mausritter/lore/dialogs/part.html"
    form_class = PartForm

    def form_options(self) -> dict[str, Any]:
        return {"part": self.part, "result": self.lore.results[self.part.key]}

    def perform(self, action: Action, form: PartForm) -> None:
        if not form.has_changed():
            return
        results, key = self.lore.results, self.part.key
        if self.part.options:
            choice = picked(self.part.options, form.cleaned_data["face"])
            results = self.generator.choose(results, key, choice, RandomDice())
        else:
            results = reworded(results, key, form.cleaned_data["text"])
        if results != self.lore.results:
            writing.revise(action, self.lore, results)


class Notes(LoreAction):
    form_class = NoteForm

    def perform(self, action: Action, form: NoteForm) -> None:
        writing.write_notes(action, self.lore, form, action_key(self.request))


class Arrive(LoreAction):
    template = "mausritter/lore/dialogs/arrive.html"

    def context(self, form: forms.Form) -> dict[str, Any]:
        return super().context(form) | {"hex": hex_under(self.lore)}

    def perform(self, action: Action, form: forms.Form) -> None:
        enter(action, self.lore)


class Delete(LoreAction):
    def perform(self, action: Action, form: forms.Form) -> str:
        writing.delete_lore(action, self.lore)
        return reverse("mausritter:places", args=[action.campaign.slug])
