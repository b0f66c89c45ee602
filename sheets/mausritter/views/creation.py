"""Making a mouse, at a table or on its own. Nothing is stored until it is kept."""

from dataclasses import dataclass
from typing import Any, ClassVar

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse

from campaigns.door import Action
from campaigns.views.real_dice import ask_for_dice, typed_dice
from campaigns.views.replies import REFUSED, problem
from rules.dice import DiceNeeded, RandomDice
from rules.mausritter.catalogue import WEAPONS
from rules.mausritter.creation import Recruit, make_mouse
from rules.outcomes import Event, Refusal
from sheets.mausritter.forms.creation import (
    PaperMouseForm,
    RolledMouseForm,
    new_draft,
    suggested_looks,
    suggested_name,
)
from sheets.mausritter.recruiting import enlist
from sheets.models import Character
from sheets.views.newcomers import NewcomerView


class NewMouse(NewcomerView):
    game = "mausritter"
    form_template: ClassVar[str]

    def blank_form(self) -> forms.Form:
        raise NotImplementedError

    def posted_form(self) -> forms.Form:
        raise NotImplementedError

    def enlist(self, action: Action, form: Any) -> Character:
        raise NotImplementedError

    def context(self, form: Any) -> dict[str, Any]:
        slug = [self.seat.campaign.slug] if self.seat else []
        routes = {way: reverse(f"mausritter:{way}", args=slug) for way in ("roll", "paper")}
        shown = {"form": form, "form_template": self.form_template, "game_key": self.game}
        return shown | {"routes": routes, "slugs": slug}

    def get(self, request: HttpRequest, **kwargs: Any) -> HttpResponse:
        return self.page("mausritter/pages/creation.html", self.context(self.blank_form()))

    def post(self, request: HttpRequest, **kwargs: Any) -> HttpResponse:
        try:
            form = self.posted_form()
            keeping = not {"preview", "reroll"} & request.POST.keys()
            if keeping and form.is_valid():
                return self._keep(form)
        except DiceNeeded as needed:
            return ask_for_dice(request, needed)
        except Refusal as refusal:
            return problem(str(refusal))
        template, status = "mausritter/creation/redraw.html", REFUSED if keeping else 200
        return render(request, template, self.context(form) | {"refused": keeping}, status=status)

    def _keep(self, form: forms.Form) -> HttpResponse:
        def apply(action: Action) -> str:
            return self.enlist(action, form).get_absolute_url()

        return self.keep(apply, self.seat, name=form.cleaned_data["name"])


class RollMouse(NewMouse):
    form_template = "mausritter/creation/rolled.html"

    def blank_form(self) -> RolledMouseForm:
        draft = new_draft(RandomDice()) | suggested_name() | suggested_looks()
        return RolledMouseForm(draft | {"weapon": WEAPONS[0].key})

    def posted_form(self) -> RolledMouseForm:
        data: dict[str, Any] = self.request.POST.dict()
        is_real = data.get("reroll") == "dice" and self.seat and self.seat.real_dice
        match "real" if is_real else data.get("reroll"):
            case "name":
                data |= suggested_name()
            case "looks":
                data |= suggested_looks()
            case "dice":
                data |= new_draft(RandomDice())
            case "real":
                data |= new_draft(typed_dice(self.request), real="dice_by_server" not in data)
        return RolledMouseForm(data)

    def context(self, form: RolledMouseForm) -> dict[str, Any]:
        recruit, events = make_mouse(form.rolls, form.choices())
        return super().context(form) | {
            "recruit": recruit,
            "rolled": events[0],
            "weapons": WEAPONS,
        }

    def enlist(self, action: Action, form: RolledMouseForm) -> Character:
        recruit, events = make_mouse(form.rolls, form.choices())
        action.dice, action.real_dice = form.dice, form.throw.real
        action.log(*events)
        return enlist(
            action, recruit, background=form.rolls.background.name, looks=form.chosen_looks()
        )


@dataclass(frozen=True)
class MouseCopied(Event):
    kind = "mouse_copied"

    who: str
    level: int


class CopyFromPaper(NewMouse):
    form_template = "mausritter/creation/paper.html"

    def blank_form(self) -> PaperMouseForm:
        return PaperMouseForm(initial={"birthsign": "", "colour": "tan", "detail": ""})

    def posted_form(self) -> PaperMouseForm:
        form = PaperMouseForm(self.request.POST)
        if "preview" in self.request.POST:
            # Choosing a coat is too early to be told what is still blank.
            form.errors.clear()
        return form

    def enlist(self, action: Action, form: PaperMouseForm) -> Character:
        mouse, background = form.mouse(), form.cleaned_data["background"]
        action.log(MouseCopied(who=mouse.name, level=mouse.level))
        return enlist(action, Recruit(mouse, ()), background=background, looks=form.chosen_looks())
