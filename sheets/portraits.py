"""A player's own picture of a character, in place of the one that the game draws."""

import logging
import struct
import subprocess
import sys
import threading
from dataclasses import dataclass
from io import BytesIO
from typing import Any

from django import forms
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import get_object_or_404
from django.urls import path
from django.utils.text import format_lazy
from django.utils.translation import gettext_lazy as _
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe
from PIL import Image

from campaigns.door import Action
from campaigns.registry import Feature
from rules.outcomes import Event, Refusal
from sheets import redrawing
from sheets.access import require_control, seat_with
from sheets.characters import CharacterAction
from sheets.models import Character, Portrait
from sheets.redrawing import MOST_JPEG_MEGAPIXELS, MOST_MEGAPIXELS, SIDE, Fault

logger = logging.getLogger(__name__)

MOST_MEGABYTES = 20
# A picture that we could have written, as in an exported file, is not redrawn up to this size.
MOST_BYTES_UNCHANGED = 12_000
CONTENT_TYPE = "image/webp"
# How many former pictures of one character undo can bring back.
MOST_FORMER = 5

_one_at_a_time = threading.Lock()


def clean(data: bytes) -> bytes:
    """A small, upright, square WebP with no metadata. It is slow: call it outside the lock."""
    check_size(len(data))
    return data if _is_already_clean(data) else _redrawn(data)


def check_size(size: int) -> None:
    if size > MOST_MEGABYTES * 1_000_000:
        raise Refusal(_("A picture can be %(most)s MB at most.") % {"most": MOST_MEGABYTES})


def _is_already_clean(data: bytes) -> bool:
    """Whether it is a plain WebP of our size: one chunk of pixels and no tags."""
    size = len(data)
    header = struct.pack("<4sI8sI", b"RIFF", max(size - 8, 0), b"WEBPVP8 ", max(size - 20, 0))
    sides = struct.pack("<HH", SIDE, SIDE)
    if size > MOST_BYTES_UNCHANGED or not data.startswith(header) or data[26:30] != sides:
        return False
    try:
        with Image.open(BytesIO(data), formats=["WEBP"]) as picture:
            picture.load()
    except (OSError, EOFError):
        raise _refusal(Fault.DAMAGED) from None
    return True


def _redrawn(data: bytes) -> bytes:
    command = [sys.executable, "-P", redrawing.__file__]
    # Only on Linux does the process limit itself. This is generous, as the machine may be busy.
    timeout = 3 * redrawing.MOST_SECONDS
    try:
        with _one_at_a_time:
            done = subprocess.run(command, input=data, capture_output=True, timeout=timeout)
    except subprocess.TimeoutExpired:
        raise _refusal(Fault.TOO_HEAVY) from None
    if done.returncode == 1:
        logger.error("A picture could not be redrawn.\n%s", done.stderr.decode(errors="replace"))
        raise _refusal(Fault.DAMAGED)
    if done.returncode:
        raise _refusal(done.returncode)
    return done.stdout


def _refusal(fault: int) -> Refusal:
    match fault:
        case Fault.NOT_A_PICTURE:
            return Refusal(_("That is not a JPEG, PNG, WebP or GIF picture."))
        case Fault.DAMAGED:
            return Refusal(_("That picture is damaged or cut short."))
        case Fault.TOO_MANY_PIXELS:
            words = _(
                "That picture is too large: the limit is %(most)s megapixels, or %(jpeg)s in JPEG."
            )
            return Refusal(words % {"most": MOST_MEGAPIXELS, "jpeg": MOST_JPEG_MEGAPIXELS})
    # The process reported TOO_HEAVY, or was killed at its limit.
    return Refusal(
        _("That picture is too much work to read. Send a smaller copy, or a screenshot.")
    )


def save(action: Action, character: Character, data: bytes) -> None:
    """Make this the character's picture. The caller logs why.

    It is saved as a former picture and then made current, so that undo records no image data.
    """
    portrait = Portrait(former_of=character, image=clean(data))
    remove(action, character)
    with action.beyond_undo():
        action.save(portrait)
    portrait.character, portrait.former_of = character, None
    action.save(portrait, character.thing)


def remove(action: Action, character: Character) -> bool:
    """Go back to the game's drawing, and return whether there was a picture."""
    if portrait := Portrait.objects.filter(character=character).first():
        portrait.character, portrait.former_of = None, character
        action.save(portrait, character.thing)
    former = Portrait.objects.filter(former_of=character)
    kept = [*former.order_by("-pk").values_list("pk", flat=True)[:MOST_FORMER]]
    # After undoing, the one just removed may be older than all the others.
    former.exclude(pk__in=[*kept, portrait.pk] if portrait else kept).delete()
    return portrait is not None


class PictureForm(forms.Form):
    picture = forms.FileField(
        label=_("Picture"),
        help_text=format_lazy(
            _("JPEG, PNG, WebP or GIF, up to {most} MB. It will be cut square."),
            most=MOST_MEGABYTES,
        ),
        error_messages={"required": _("Choose a picture first.")},
        widget=forms.FileInput({"accept": "image/jpeg,image/png,image/webp,image/gif"}),
    )

    def clean_picture(self) -> bytes:
        upload = self.cleaned_data["picture"]
        try:
            check_size(upload.size)
            return clean(upload.read())
        except Refusal as refusal:
            raise forms.ValidationError(str(refusal)) from None


@dataclass(frozen=True)
class PictureChanged(Event):
    kind = "picture_changed"

    who: str


class UploadPicture(CharacterAction):
    template = "sheets/portraits.html#picture_dialog"

    def post(self, request: HttpRequest, **kwargs: Any) -> HttpResponse:
        """The picture is decoded first, so that the table does not wait for it."""
        require_control(self.seat, self.find_character())
        self.sent = PictureForm(request.POST, request.FILES)
        self.sent.full_clean()
        return super().post(request, **kwargs)

    def form(self, data: QueryDict | None) -> forms.Form:
        return PictureForm() if data is None else self.sent

    def perform(self, action: Action, form: forms.Form) -> None:
        save(action, self.character, form.cleaned_data["picture"])
        action.log(PictureChanged(who=self.character.name))


@dataclass(frozen=True)
class PictureRemoved(Event):
    kind = "picture_removed"

    who: str


class RemovePicture(CharacterAction):
    def perform(self, action: Action, form: forms.Form) -> None:
        if remove(action, self.character):
            action.log(PictureRemoved(who=self.character.name))


@require_safe
@cache_control(private=True, immutable=True, max_age=365 * 24 * 60 * 60)
def picture(request: HttpRequest, slug: str, version: str) -> HttpResponse:
    seat_with(request, slug)
    portrait = get_object_or_404(Portrait, character__slug=slug, slug=version)
    return HttpResponse(portrait.image, content_type=CONTENT_TYPE)


FEATURE = Feature(
    urls=[
        path("sheets/<slug:slug>/picture/", UploadPicture.as_view(), name="upload-picture"),
        path("sheets/<slug:slug>/picture/remove/", RemovePicture.as_view(), name="remove-picture"),
        path("sheets/<slug:slug>/picture/<slug:version>.webp", picture, name="picture"),
    ],
    wording=["sheets/portraits.html"],
)
