"""Who a mouse is, how it looks, and the menu of rarer things."""

from dataclasses import dataclass
from typing import Any

from django import forms
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from campaigns.door import Action
from rules.mausritter import looks
from rules.mausritter.backgrounds import Species
from rules.outcomes import Event
from sheets import characters
from sheets.mausritter.forms.details import DetailsForm
from sheets.mausritter.views.base import MouseAction, PartyAction

_ON_THE_ROW = ("background", "birthsign", "colour", "pattern", "detail")


class More(MouseAction):
    template = "mausritter/dialogs/more.html"
    http_method_names = ["get"]


class PartyMore(PartyAction):
    template = "mausritter/dialogs/party_more.html"
    gm_only = True
    http_method_names = ["get"]


@dataclass(frozen=True)
class DetailsChanged(Event):
    kind = "details_changed"

    who: str


class EditDetails(MouseAction):
    template = "mausritter/dialogs/details.html"
    form_class = DetailsForm

    def form_options(self) -> dict[str, Any]:
        row = self.member.row
        initial = {"name": self.character.name} | {name: getattr(row, name) for name in _ON_THE_ROW}
        return {"initial": initial, "has_coat": row.species == Species.MOUSE}

    def perform(self, action: Action, form: forms.Form) -> None:
        if "name" in form.changed_data:
            characters.rename(action, self.character, form.cleaned_data["name"])
        if changed := [name for name in _ON_THE_ROW if name in form.changed_data]:
            for name in changed:
                setattr(self.member.row, name, form.cleaned_data[name])
            action.save(self.member.row, self.member.thing)
            action.log(DetailsChanged(who=self.character.name))


@require_safe
@cache_control(public=True, max_age=7 * 24 * 60 * 60)
def portrait(request: HttpRequest, colour: str, pattern: str, detail: str) -> HttpResponse:
    known = colour in looks.COLOURS and pattern in looks.PATTERNS
    if not known or detail not in ("plain", *looks.DETAILS):
        raise Http404
    context = {"colour": colour, "pattern": pattern, "detail": detail}
    return render(request, "mausritter/portrait/portrait.svg", context, "image/svg+xml")
