import json
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, cast

from csp.decorators import csp_update
from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.template.loader import render_to_string
from django.urls import URLPattern, path
from django.utils.decorators import method_decorator
from django.utils.http import content_disposition_header
from django.utils.text import slugify
from django.utils.translation import gettext_lazy as _
from django.views import View
from markupsafe import Markup

from campaigns.access import seat_or_404
from campaigns.door import Action
from campaigns.registry import Feature, Game
from campaigns.state import snapshot
from campaigns.views.replies import REFUSED, problem
from rules.outcomes import Event, Refusal
from sheets.access import require_control, require_present, solo_characters_of
from sheets.files.characters.reading import (
    MOST_BYTES,
    Arrival,
    CharacterFiles,
    OtherGame,
    WholeCampaign,
    read_character,
)
from sheets.files.json_text import MEGABYTE, check_size, letting_go
from sheets.files.records import envelope
from sheets.models import Character
from sheets.namesakes import tell_apart
from sheets.views.newcomers import NewcomerView

_NOBODY = "nobody"


class Export(View):
    @snapshot()
    def get(self, request: HttpRequest, files: CharacterFiles, slug: str) -> HttpResponse:
        seat = seat_or_404(request, campaign__characters__slug=slug, campaign__game=files.game)
        character = get_object_or_404(Character, slug=slug, leader=None, deleted_at=None)
        record = files.describe(character, character.audience(seat))
        whole = envelope("character", files.game) | {"character": record.model_dump(mode="json")}
        name = f"{slugify(character.name, allow_unicode=True) or 'character'}.wainscot.json"
        return HttpResponse(
            json.dumps(whole, indent=2, ensure_ascii=False) + "\n",
            content_type="application/json",
            headers={
                "Content-Disposition": content_disposition_header(True, name),
                "Cache-Control": "no-store",
            },
        )


class ImportForm(forms.Form):
    """The file is sent again to be saved, so that a preview stores nothing anywhere."""

    file = forms.FileField(label=_("Choose a file"), required=False, allow_empty_file=True)
    text = forms.Field(
        label=_("Or paste it here"),
        required=False,
        widget=forms.Textarea({"rows": 2, "spellcheck": "false"}),
    )
    follows = forms.Field(required=False)

    def __init__(self, *args: Any, files: CharacterFiles, leaders: Sequence[Character]) -> None:
        super().__init__(*args)
        self._files = files
        self._candidates = leaders
        self.arrival: Arrival | None = None
        # Whom it could follow and whom it will, if the file holds a follower.
        self.leaders: Sequence[Character] = ()
        self.leader: Character | None = None
        self.may_follow = False
        self.holds_a_campaign = False
        self.other_game: Game | None = None

    def clean(self) -> None:
        if self.errors:
            return
        try:
            with letting_go():
                self.arrival = read_character(self._given(), [self._files])
        except Refusal as refusal:
            self.holds_a_campaign = isinstance(refusal, WholeCampaign)
            self.other_game = refusal.game if isinstance(refusal, OtherGame) else None
            # Raising it would keep this frame, and so the upload, alive in a reference cycle.
            self.add_error(None, str(refusal))
            return
        if follower := self.arrival.as_follower:
            self.may_follow, self.leaders = True, self._candidates
            self.leader = self._chosen_leader()
            self.arrival = follower if self.leader else self.arrival

    def _given(self) -> bytes | str:
        if upload := self.cleaned_data["file"]:
            check_size(upload.size, MOST_BYTES)
            return bytes(upload.read())
        if not self.cleaned_data["text"]:
            raise Refusal(_("Choose a file, or paste its text."))
        return str(self.cleaned_data["text"])

    def _chosen_leader(self) -> Character | None:
        """The first on offer, until a choice is made."""
        slug = self.cleaned_data["follows"]
        chosen = next((each for each in self.leaders if slug in (each.slug, None)), None)
        if chosen is None and slug not in (None, _NOBODY):
            raise forms.ValidationError(_("That leader is no longer here. Choose the file again."))
        return chosen


@dataclass(frozen=True)
class CharacterImported(Event):
    kind = "character_imported"

    who: str
    source: str
    leader: str


class Import(NewcomerView):
    @property
    def files(self) -> CharacterFiles:
        files: CharacterFiles = self.kwargs["files"]
        return files

    @property
    def game(self) -> str:
        return self.files.game

    # A portrait that is only being previewed has no address of its own.
    @method_decorator(csp_update({"img-src": ["'self'", "data:"]}))
    def get(self, request: HttpRequest, **kwargs: Any) -> HttpResponse:
        form = ImportForm(files=self.files, leaders=())
        context = {"form": form, "most_megabytes": MOST_BYTES // MEGABYTE}
        return self.page(self.files.page, context)

    def post(self, request: HttpRequest, **kwargs: Any) -> HttpResponse:
        form = ImportForm(request.POST, request.FILES, files=self.files, leaders=self._leaders())
        if not form.is_valid() or "preview" in request.POST:
            context = {"form": form, "game_key": self.game}
            if not form.errors:
                read = render_to_string(self.files.preview, context | {"arrival": form.arrival})
                context["preview"] = Markup(read)
            status = REFUSED if form.errors else 200
            return render(request, "sheets/files/characters.html#reply", context, status=status)
        try:
            return self._keep(cast(Arrival, form.arrival), form.leader)
        except Refusal as refusal:
            return problem(str(refusal))

    def _leaders(self) -> list[Character]:
        """Those who could be given a follower: one's own and the newest first."""
        if not (seat := self.seat):
            lone = solo_characters_of(self.browser, self.game).select_related("owner")
            tell_apart(lone)
            return list(lone)
        present = seat.campaign.characters.filter(leader=None, deleted_at=None)
        present = present.select_related("owner").order_by("-pk")
        tell_apart(present)
        controlled = (each for each in present if each.may_be_changed_by(seat))
        return sorted(controlled, key=lambda each: each.owner_id != seat.pk)

    def _keep(self, arrival: Arrival, leader: Character | None) -> HttpResponse:
        def apply(action: Action) -> str:
            character = arrival.keep(action, leader and _under_lock(action, leader))
            who, led_by = character.name, leader.name if leader else ""
            action.log(CharacterImported(who=who, source=arrival.source, leader=led_by))
            return character.get_absolute_url()

        return self.keep(apply, self.seat or (leader.owner if leader else None))


def _under_lock(action: Action, leader: Character) -> Character:
    """Load and check the leader again: the file was read before the lock was taken."""
    now = action.campaign.characters.filter(pk=leader.pk).first()
    if now is None:
        raise Refusal(_("%(name)s is no longer here.") % {"name": leader.name})
    require_control(action.seat, now)
    require_present(now)
    return now


def routes(files: CharacterFiles) -> list[URLPattern]:
    """The import and export routes, for a game to list among its own."""
    return [
        path("import/", Import.as_view(), {"files": files}, name="import"),
        path("c/<slug:slug>/import/", Import.as_view(), {"files": files}, name="import"),
        path("characters/<slug:slug>/export/", Export.as_view(), {"files": files}, name="export"),
    ]


FEATURE = Feature(
    wording=["sheets/files/characters.html"],
    places={
        "new-character": "sheets/files/characters.html#import_link",
        "home-imports": "sheets/files/characters.html#home_link",
        "sheet-menu": "sheets/files/characters.html#export_link",
        "sheet-reader": "sheets/files/characters.html#export_link",
    },
)
