"""A player's own picture of a character, in place of the one that the game draws."""

import struct
from io import BytesIO

from django.utils.translation import gettext as _
from PIL import ExifTags, Image, ImageOps, UnidentifiedImageError
from PIL.JpegImagePlugin import JpegImageFile

from campaigns.door import Action
from rules.outcomes import Refusal
from sheets.models import Character, Portrait

FORMATS = ("JPEG", "PNG", "WEBP", "GIF")
MOST_MEGABYTES = 20
MOST_MEGAPIXELS = 17
# A JPEG can be decoded at an eighth of its size, so a camera's costs little memory.
MOST_JPEG_MEGAPIXELS = 65

SIDE = 256
# A sheet shows its followers' pictures too, and must stay light.
MOST_BYTES_WRITTEN = 6_000
# One that comes in our own form, as from an exported file, is kept as it is up to this size.
MOST_BYTES_KEPT = 12_000
CONTENT_TYPE = "image/webp"
# How many former pictures of one character undo can bring back.
MOST_FORMER = 5

_PAPER = "#fffaf0"
_BROKEN = (OSError, SyntaxError, ValueError, EOFError, struct.error)
# By EXIF orientation. Pillow's `exif_transpose` also rewrites other tags, and fails on odd ones.
_TURNS = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}


def clean(data: bytes) -> bytes:
    """A small, upright, square WebP with no metadata. It is slow: call it outside the lock."""
    check_size(len(data))
    try:
        with Image.open(BytesIO(data), formats=FORMATS) as picture:
            _check_pixels(picture)
            picture.draft("RGB", (2 * SIDE, 2 * SIDE))
            picture.load()
            if picture.size == (SIDE, SIDE) and _is_one_small_frame(data):
                return data
            return _encoded(_squared(picture))
    except UnidentifiedImageError:
        raise Refusal(_("That is not a JPEG, PNG, WebP or GIF picture.")) from None
    except (Image.DecompressionBombError, Image.DecompressionBombWarning):
        raise _too_many_pixels() from None
    except _BROKEN:
        raise Refusal(_("That picture is damaged or cut short.")) from None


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


def _check_pixels(picture: Image.Image) -> None:
    most = MOST_JPEG_MEGAPIXELS if isinstance(picture, JpegImageFile) else MOST_MEGAPIXELS
    if picture.width * picture.height > most * 1_000_000:
        raise _too_many_pixels()


def _too_many_pixels() -> Refusal:
    message = _("That picture is too large: the limit is %(most)s megapixels, or %(jpeg)s in JPEG.")
    return Refusal(message % {"most": MOST_MEGAPIXELS, "jpeg": MOST_JPEG_MEGAPIXELS})


def _is_one_small_frame(data: bytes) -> bool:
    """WebP's simple form, which we write: one chunk of pixels fills it, leaving none for tags."""
    size = len(data)
    header = struct.pack("<4sI8sI", b"RIFF", max(size - 8, 0), b"WEBPVP8 ", max(size - 20, 0))
    return size <= MOST_BYTES_KEPT and data.startswith(header)


def _squared(picture: Image.Image) -> Image.Image:
    turn = _TURNS.get(picture.getexif().get(ExifTags.Base.Orientation, 1))
    if picture.mode == "I;16":
        picture = picture.point(lambda grey: grey / 256)
    upright = (picture if turn is None else picture.transpose(turn)).convert("RGBA")
    # In a tall picture, the face is usually above the middle.
    square = ImageOps.fit(upright, (SIDE, SIDE), Image.Resampling.LANCZOS, centering=(0.5, 0.3))
    # A new image has none of the old one's tags.
    paper = Image.new("RGB", square.size, _PAPER)
    paper.paste(square, mask=square)
    return paper


def _encoded(square: Image.Image) -> bytes:
    for quality in (85, 70, 50, 40, 30, 20, 10, 0):
        square.save(written := BytesIO(), "WEBP", quality=quality)
        if written.tell() <= MOST_BYTES_WRITTEN:
            return written.getvalue()
    # Only static gets this far.
    return _encoded(square.reduce(4).resize(square.size))
