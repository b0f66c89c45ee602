"""Turning any picture into a small square WebP. It runs as a program, from stdin to stdout.

A few kilobytes of scans, chunks or tags can cost a decoder minutes or gigabytes, in more ways than
can be checked for. A process of its own can be held to a limit, and gives all its memory back.
"""

import re
import struct
import sys
from collections.abc import Iterator
from enum import IntEnum
from io import BytesIO

from PIL import ExifTags, Image, UnidentifiedImageError

if sys.platform == "linux":
    import resource

FORMATS = ("JPEG", "PNG", "WEBP", "GIF")
MOST_MEGAPIXELS = 17
# A JPEG can be decoded at an eighth of its size, so a camera's costs little memory.
MOST_JPEG_MEGAPIXELS = 65
# Unless it is progressive. Then every sample is held, at two bytes: this is 50 megapixels of the
# usual colour detail, or 25 of the fullest.
MOST_HELD_SAMPLES = 76_000_000
# Each scan goes over the whole picture. Encoders write about ten.
MOST_SCANS = 64
MOST_MEGABYTES_USED = 320
MOST_SECONDS = 10

SIDE = 256
# A sheet shows its followers' pictures too, and must stay light.
MOST_BYTES_WRITTEN = 6_000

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
_MARKER = re.compile(rb"\xff([^\x00\x01\xd0-\xd8\xff])")
_MOST_SEGMENTS = 2_000
_SCAN, _END = 0xDA, 0xD9
_SEQUENTIAL, _PROGRESSIVE, _LOSSLESS = (0xC0, 0xC1, 0xC9), (0xC2, 0xCA), (0xC3, 0xCB)


class Fault(IntEnum):
    """Why a picture is unusable. It is the program's exit status."""

    NOT_A_PICTURE = 10
    DAMAGED = 11
    TOO_MANY_PIXELS = 12
    TOO_HEAVY = 13


class Unusable(Exception):
    def __init__(self, fault: Fault) -> None:
        self.fault = fault


def redraw(data: bytes) -> bytes:
    """Upright and with no metadata. Of an animation, only the first frame is read."""
    try:
        is_jpeg = data.startswith(b"\xff\xd8")
        samples = _samples_held(data) if is_jpeg else 0
        with Image.open(BytesIO(data), formats=FORMATS) as picture:
            most = MOST_JPEG_MEGAPIXELS if is_jpeg else MOST_MEGAPIXELS
            if picture.width * picture.height > most * 1_000_000:
                raise Unusable(Fault.TOO_MANY_PIXELS)
            if samples > MOST_HELD_SAMPLES:
                raise Unusable(Fault.TOO_HEAVY)
            picture.draft("RGB", (SIDE, SIDE))
            picture.load()
            return _encoded(_squared(picture))
    except UnidentifiedImageError:
        raise Unusable(Fault.NOT_A_PICTURE) from None
    except (Image.DecompressionBombError, Image.DecompressionBombWarning):
        raise Unusable(Fault.TOO_MANY_PIXELS) from None
    except MemoryError:
        raise Unusable(Fault.TOO_HEAVY) from None
    except _BROKEN:
        raise Unusable(Fault.DAMAGED) from None


def _samples_held(jpeg: bytes) -> float:
    """How many the decoder must hold at once, whatever size it draws: none, for a single scan."""
    samples, scans, in_passes = 0.0, 0, False
    for count, (marker, segment) in enumerate(_segments(jpeg)):
        scans += marker == _SCAN
        # A lossless one cannot be decoded at less than its size.
        if scans > MOST_SCANS or count > _MOST_SEGMENTS or marker in _LOSSLESS:
            raise Unusable(Fault.TOO_HEAVY)
        if marker in (*_SEQUENTIAL, *_PROGRESSIVE):
            height, width = struct.unpack_from(">HH", segment, 1)
            across, down = zip(*(divmod(each, 16) for each in segment[7::3]), strict=True)
            shares = sum(a * d for a, d in zip(across, down, strict=True))
            samples += width * height * shares / (max(across) * max(down) or 1)
            channels, in_passes = len(across), marker in _PROGRESSIVE
        elif marker == _SCAN and samples:
            in_passes |= segment[:1] != bytes([channels])
    return samples if in_passes else 0


def _segments(jpeg: bytes) -> Iterator[tuple[int, bytes]]:
    """Up to the end of the picture, after which a phone may put a film."""
    at = 0
    while (found := _MARKER.search(jpeg, at)) and (marker := found[1][0]) != _END:
        at = found.end() + int.from_bytes(jpeg[found.end() : found.end() + 2])
        yield marker, jpeg[found.end() + 2 : at]


def _squared(picture: Image.Image) -> Image.Image:
    orientation = picture.getexif().get(ExifTags.Base.Orientation, 1)
    side = min(picture.size)
    # Picking pixels makes no copy of the whole, and leaves plenty to smooth.
    picked = min(side, 8 * SIDE)
    box = _box(picture.size, orientation)
    square = picture.resize((picked, picked), Image.Resampling.NEAREST, box)
    picture.close()
    if square.mode == "I;16":
        square = square.point(lambda grey: grey / 256)
    square = square.convert("RGBA").resize((SIDE, SIDE), Image.Resampling.LANCZOS)
    if orientation in _TURNS:
        square = square.transpose(_TURNS[orientation])
    # A new image has none of the old one's tags.
    paper = Image.new("RGB", square.size, _PAPER)
    paper.paste(square, mask=square)
    return paper


def _box(size: tuple[int, int], orientation: object) -> tuple[float, float, float, float]:
    """In a picture that is tall when upright, the face is usually above the middle."""
    upward = 0.7 if orientation in (3, 4, 7, 8) else 0.3
    across, down = (upward, 0.5) if orientation in (5, 6, 7, 8) else (0.5, upward)
    side = min(size)
    left, top = (size[0] - side) * across, (size[1] - side) * down
    return left, top, left + side, top + side


def _encoded(square: Image.Image) -> bytes:
    for quality in (85, 70, 50, 40, 30, 20, 10, 0):
        square.save(written := BytesIO(), "WEBP", quality=quality)
        if written.tell() <= MOST_BYTES_WRITTEN:
            return written.getvalue()
    # Only random noise is still too large here.
    return _encoded(square.reduce(4).resize(square.size))


def _main() -> None:
    if sys.platform == "linux":
        limits = {
            resource.RLIMIT_AS: MOST_MEGABYTES_USED * 2**20,
            resource.RLIMIT_CPU: MOST_SECONDS,
        }
        for kind, most in limits.items():
            if not 0 <= resource.getrlimit(kind)[1] < most:
                resource.setrlimit(kind, (most, most))
    try:
        sys.stdout.buffer.write(redraw(sys.stdin.buffer.read()))
    except Unusable as unusable:
        sys.exit(unusable.fault)


if __name__ == "__main__":
    _main()
