"""Character files, for any game: reading one, exporting, and importing with a preview."""

import json
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Protocol, cast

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

from campaigns import registry
from campaigns.access import seat_or_404
from campaigns.door import Action
from campaigns.live.regions import Audience
from campaigns.registry import Feature, Game
from campaigns.replies import REFUSED, problem
from campaigns.state import snapshot
from rules.outcomes import Event, Refusal
from sheets.access import require_control, require_present, solo_characters_of
from sheets.creation import NewCharacterView
from sheets.files.json_text import (
    LONGEST_VALUE,
    MEGABYTE,
    check_size,
    freeing_memory,
    parse_json,
    read_text,
)
from sheets.files.records import Record, envelope, is_ours, open_envelope
from sheets.models import Character
from sheets.namesakes import tell_apart

MOST_BYTES = LONGEST_VALUE
# Room for a 2 MB portrait in base64, even in a file saved as UTF-16.
MOST_BYTES_OF_A_TOOL = 8 * MEGABYTE
# How text is usually passed along in a chat.
_CODE_FENCE = re.compile(r"```\w*\n(.*)```", re.S)
_NOBODY = "nobody"


class WholeCampaign(Refusal):
    """A campaign's file, which has a page of its own."""


class OtherGame(Refusal):
    """A character of a game that Wainscot knows, which has a page of its own."""

    def __init__(self, game: registry.Game) -> None:
        super().__init__(_("This character is for %(game)s.") % {"game": game.name})
        self.game = game


class ImportedCharacter(Protocol):
    """A character that has been read from a file and made legal, but not yet stored."""

    # The tool that wrote the file.
    source: str
    adjustments: list[str]
    # Values that made no sense and were taken as blank, by where they lie in the file.
    unread: dict[str, str]

    @property
    def as_follower(self) -> "ImportedCharacter | None":
        """The same character as someone's follower, if the file says that it is one."""

    def as_written(self) -> dict[str, Any]:
        """What the file holds, before any adjustment."""

    def keep(self, action: Action, leader: Character | None) -> Character: ...


@dataclass(frozen=True)
class CharacterFiles:
    """What a game supplies to write and read its character files."""

    game: str
    # The page on which a file is chosen, and the macro that shows what was read in it.
    page: str
    preview: str
    describe: Callable[[Character, Audience], Record]
    # Takes what our own file has under "character".
    read_ours: Callable[[Any], ImportedCharacter]
    # None if no tool of this game wrote it.
    read_theirs: Callable[[Any], ImportedCharacter | None] = lambda parsed: None
    # The JSON inside text that some tool has encoded. Other text comes back as it is.
    unwrap: Callable[[str], str] = lambda text: text


def read_character(data: bytes | str, games: Sequence[CharacterFiles]) -> ImportedCharacter:
    """The format is recognised by content alone."""
    text = read_text(data, most_bytes=MOST_BYTES)
    if len(data) <= MOST_BYTES_OF_A_TOOL:
        text = _unwrapped(text, games)
    parsed = parse_json(text)
    if is_ours(parsed):
        game = _game_of(parsed)
        for files in games:
            if files.game == game:
                return files.read_ours(parsed.get("character"))
        if game in registry.games:
            raise OtherGame(registry.games[game])
        raise Refusal(_("This character is for another game."))
    check_size(len(data), MOST_BYTES_OF_A_TOOL)
    for files in games:
        if imported := files.read_theirs(parsed):
            return imported
    raise Refusal(_("This is JSON, but not a character from any tool that Wainscot knows."))


def _unwrapped(text: str, games: Sequence[CharacterFiles]) -> str:
    if fenced := _CODE_FENCE.fullmatch(text.strip()):
        text = fenced[1]
    for files in games:
        text = files.unwrap(text)
    return text


def _game_of(parsed: dict[str, Any]) -> str:
    try:
        return open_envelope(parsed, "character").game
    except Refusal as refusal:
        if parsed.get("kind") == "campaign":
            raise WholeCampaign(refusal) from refusal
        raise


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
        self.imported: ImportedCharacter | None = None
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
            with freeing_memory():
                self.imported = read_character(self._given(), [self._files])
        except Refusal as refusal:
            self.holds_a_campaign = isinstance(refusal, WholeCampaign)
            self.other_game = refusal.game if isinstance(refusal, OtherGame) else None
            # Raising it would keep this frame, and so the upload, alive in a reference cycle.
            self.add_error(None, str(refusal))
            return
        if follower := self.imported.as_follower:
            self.may_follow, self.leaders = True, self._candidates
            self.leader = self._chosen_leader()
            self.imported = follower if self.leader else self.imported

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


class Import(NewCharacterView):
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
                read = render_to_string(self.files.preview, context | {"imported": form.imported})
                context["preview"] = Markup(read)
            status = REFUSED if form.errors else 200
            return render(request, "sheets/files/characters.html#reply", context, status=status)
        try:
            return self._keep(cast(ImportedCharacter, form.imported), form.leader)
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

    def _keep(self, imported: ImportedCharacter, leader: Character | None) -> HttpResponse:
        def apply(action: Action) -> str:
            character = imported.keep(action, leader and _under_lock(action, leader))
            who, led_by = character.name, leader.name if leader else ""
            action.log(CharacterImported(who=who, source=imported.source, leader=led_by))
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
