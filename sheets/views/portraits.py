"""Uploading a picture of a character, showing it, and going back to the drawing."""

from dataclasses import dataclass
from typing import Any

from django import forms
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import get_object_or_404
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from campaigns.door import Action
from rules.outcomes import Event
from sheets import portraits
from sheets.access import require_control, seat_with
from sheets.forms import PictureForm
from sheets.models import Portrait
from sheets.views.characters import CharacterAction


@dataclass(frozen=True)
class PictureChanged(Event):
    kind = "picture_changed"

    who: str


class Upload(CharacterAction):
    template = "sheets/dialogs/picture.html"

    def post(self, request: HttpRequest, **kwargs: Any) -> HttpResponse:
        """The picture is decoded first, so that the table does not wait for it."""
        require_control(self.seat, self.find_character())
        self.sent = PictureForm(request.POST, request.FILES)
        self.sent.full_clean()
        return super().post(request, **kwargs)

    def form(self, data: QueryDict | None) -> forms.Form:
        return PictureForm() if data is None else self.sent

    def perform(self, action: Action, form: forms.Form) -> None:
        portraits.keep(action, self.character, form.cleaned_data["picture"])
        action.log(PictureChanged(who=self.character.name))


@dataclass(frozen=True)
class PictureRemoved(Event):
    kind = "picture_removed"

    who: str


class TakeDown(CharacterAction):
    def perform(self, action: Action, form: forms.Form) -> None:
        if portraits.take_down(action, self.character):
            action.log(PictureRemoved(who=self.character.name))


@require_safe
@cache_control(private=True, immutable=True, max_age=365 * 24 * 60 * 60)
def picture(request: HttpRequest, slug: str, version: str) -> HttpResponse:
    seat_with(request, slug)
    portrait = get_object_or_404(Portrait, character__slug=slug, slug=version)
    return HttpResponse(portrait.image, content_type=portraits.CONTENT_TYPE)
