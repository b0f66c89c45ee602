"""A player's own picture of a character, in place of the one that the game draws."""

import logging
import struct
import subprocess
import sys
import threading
from io import BytesIO

from django.utils.translation import gettext as _
from PIL import Image

from campaigns.door import Action
from rules.outcomes import Refusal
from sheets import redrawing
from sheets.models import Character, Portrait
from sheets.redrawing import MOST_JPEG_MEGAPIXELS, MOST_MEGAPIXELS, SIDE, Fault

logger = logging.getLogger(__name__)

MOST_MEGABYTES = 20
# One that comes in our own form, as from an exported file, is kept as it is up to this size.
MOST_BYTES_KEPT = 12_000
CONTENT_TYPE = "image/webp"
# How many former pictures of one character undo can bring back.
MOST_FORMER = 5

_one_at_a_time = threading.Lock()


def clean(data: bytes) -> bytes:
    """A small, upright, square WebP with no metadata. It is slow: call it outside the lock."""
    check_size(len(data))
    return data if _is_in_our_form(data) else _redrawn(data)


def check_size(size: int) -> None:
    if size > MOST_MEGABYTES * 1_000_000:
        raise Refusal(_("A picture can be %(most)s MB at most.") % {"most": MOST_MEGABYTES})


def keep(action: Action, character: Character, data: bytes) -> None:
    """Show this picture from now on. The caller logs why.

    It is born a former picture and then put up, so that undo records no image.
    """
    portrait = Portrait(former_of=character, image=clean(data))
    take_down(action, character)
    with action.beyond_undo():
        action.save(portrait)
    portrait.character, portrait.former_of = character, None
    action.save(portrait, character.thing)


def take_down(action: Action, character: Character) -> bool:
    """Go back to the drawing. Says whether there was a picture."""
    if portrait := Portrait.objects.filter(character=character).first():
        portrait.character, portrait.former_of = None, character
        action.save(portrait, character.thing)
    former = Portrait.objects.filter(former_of=character)
    kept = [*former.order_by("-pk").values_list("pk", flat=True)[:MOST_FORMER]]
    # After undoing, the one just taken down may be older than all the others.
    former.exclude(pk__in=[*kept, portrait.pk] if portrait else kept).delete()
    return portrait is not None


def _is_in_our_form(data: bytes) -> bool:
    """WebP's simple form, which we write: one chunk of pixels fills it, leaving none for tags."""
    size = len(data)
    header = struct.pack("<4sI8sI", b"RIFF", max(size - 8, 0), b"WEBPVP8 ", max(size - 20, 0))
    sides = struct.pack("<HH", SIDE, SIDE)
    if size > MOST_BYTES_KEPT or not data.startswith(header) or data[26:30] != sides:
        return False
    try:
        with Image.open(BytesIO(data), formats=["WEBP"]) as picture:
            picture.load()
    except (OSError, EOFError):
        raise _refusal(Fault.DAMAGED) from None
    return True


def _redrawn(data: bytes) -> bytes:
    command = [sys.executable, "-P", redrawing.__file__]
    # It limits its own work only on Linux. This is generous, since the machine may be busy.
    patience = 3 * redrawing.MOST_SECONDS
    try:
        with _one_at_a_time:
            done = subprocess.run(command, input=data, capture_output=True, timeout=patience)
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
    # It said so, or was ended at its limit.
    return Refusal(
        _("That picture is too much work to read. Send a smaller copy, or a screenshot.")
    )
