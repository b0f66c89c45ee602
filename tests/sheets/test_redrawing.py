import random
import struct
import subprocess
from itertools import product
from unittest.mock import patch

import pytest
from PIL import ExifTags, Image, ImageOps

from rules.outcomes import Refusal
from sheets import portraits
from sheets.portraits import clean
from sheets.redrawing import MOST_BYTES_WRITTEN, Fault, Unusable, redraw
from tests.support.pictures import opened, plain, saved, static
from tests.support.processes import on_linux


def claiming(width, height, **options):
    """A small JPEG whose header gives this size. A decoder fills in what is missing with grey."""
    data = saved(Image.new("RGB", (24, 24)), "JPEG", **options)
    return data.replace(struct.pack(">BHH", 8, 24, 24), struct.pack(">BHH", 8, height, width), 1)


def one_channel_at_a_time(data):
    """The first scan of this JPEG, made to hold one of its three channels."""
    at = data.index(b"\xff\xda")
    return data[:at] + b"\xff\xda\0\x08\1\1\0\0\x3f\0" + data[at + 14 :]


def with_many_scans(data):
    return data[:-2] + data[data.rindex(b"\xff\xda") : -2] * 100 + data[-2:]


def near(pixel, colour):
    return all(abs(got - wanted) < 12 for got, wanted in zip(pixel, colour, strict=True))


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP", "GIF"])
@pytest.mark.parametrize("size", [(1, 1), (900, 300), (256, 256), (3, 2000)])
def test_any_common_picture_becomes_a_small_square(kind, size):
    made = opened(redraw(plain("blue", size, kind)))
    assert (made.format, made.size) == ("WEBP", (256, 256))
    assert near(made.getpixel((128, 128)), (0, 0, 255))


@pytest.mark.parametrize("size", [(256, 256), (256, 576), (576, 256)])
@pytest.mark.parametrize("orientation", range(1, 9))
def test_a_photograph_is_turned_upright_and_a_tall_one_cut_above_its_middle(orientation, size):
    photo = Image.new("RGB", size, "blue")
    photo.paste("red", (0, 0, size[0] // 2, size[1] // 2))
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = orientation
    data = saved(photo, "JPEG", exif=exif)
    made, upright = opened(redraw(data)), ImageOps.exif_transpose(opened(data))
    upright = ImageOps.fit(upright, (256, 256), centering=(0.5, 0.3))
    for point in product((32, 96, 160, 224), repeat=2):
        assert near(made.getpixel(point), upright.getpixel(point))


def test_a_tag_of_the_wrong_type_does_no_harm():
    exif = Image.Exif()
    exif.update({ExifTags.Base.Orientation: 6, ExifTags.Base.Artist: "Robin"})
    text_as_resolution = exif.tobytes().replace(b"\x01\x3b\0\2", b"\x01\x1a\0\2")
    assert text_as_resolution != exif.tobytes()
    data = saved(Image.new("RGB", (9, 9), "blue"), "JPEG", exif=text_as_resolution)
    assert near(opened(redraw(data)).getpixel((9, 9)), (0, 0, 255))


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP"])
def test_tags_are_removed_even_from_a_picture_of_the_right_size(kind):
    exif = Image.Exif()
    exif[ExifTags.Base.Artist] = "PRIVATE"
    data = saved(Image.new("RGB", (256, 256)), kind, exif=exif, xmp=b"PRIVATE")
    assert b"PRIVATE" in data
    assert b"PRIVATE" not in clean(data)


def test_what_it_made_comes_back_unchanged_but_not_with_something_added():
    made = clean(saved(static(64)))
    assert clean(made) == made
    assert b"PRIVATE" not in clean(made + b"PRIVATE!")


def test_even_static_is_kept_small():
    assert len(clean(saved(static(256).point(lambda v: 255 * (v > 127))))) <= MOST_BYTES_WRITTEN


@pytest.mark.parametrize(
    ("image", "kind", "colour"),
    [
        (Image.new("RGBA", (9, 9), (0, 0, 0, 0)), "PNG", (255, 250, 240)),
        (Image.new("I;16", (9, 9), 0x8000), "PNG", (128, 128, 128)),
        (Image.new("CMYK", (9, 9), (0, 255, 255, 0)), "JPEG", (255, 0, 0)),
    ],
)
def test_unusual_colours_look_right(image, kind, colour):
    assert near(opened(redraw(saved(image, kind))).getpixel((9, 9)), colour)


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: b"", "not a JPEG"),
        (lambda: b"<svg xmlns='http://www.w3.org/2000/svg'/>", "not a JPEG"),
        (lambda: plain(kind="TIFF"), "not a JPEG"),
        (lambda: saved(static(64), "JPEG")[:1500], "cut short"),
        (lambda: plain() + bytes(20_000_000), "20 MB"),
        (lambda: claiming(8000, 8000, progressive=True, subsampling=0), "too much work"),
        # With their pixels cut off, these can only be judged by their headers.
        (lambda: saved(Image.new("1", (5000, 4000)))[:100], "17 megapixels"),
        (lambda: saved(Image.new("1", (14000, 14000)))[:100], "17 megapixels"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(make, cause):
    with pytest.raises(Refusal, match=cause):
        clean(make())


@pytest.mark.filterwarnings("ignore::UserWarning")
@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP", "GIF"])
def test_a_damaged_file_is_cleaned_or_refused(kind):
    chance, exif = random.Random(kind), Image.Exif()
    exif.update({ExifTags.Base.Orientation: 6, ExifTags.Base.Artist: "Robin"})
    whole = saved(static(8), kind, exif=exif)
    for _ in range(40):
        data = bytearray(whole)
        data[chance.randrange(len(data))] = chance.randrange(256)
        try:
            made = redraw(bytes(data))
        except Unusable:
            continue
        assert opened(made).size == (256, 256)


@pytest.mark.parametrize(
    "photograph",
    [
        claiming(9248, 6936),
        claiming(8160, 6144, progressive=True),
        claiming(6000, 4000, progressive=True, subsampling=0),
        # A film after the picture, in which anything may look like a scan.
        claiming(4032, 3024) + b"\xff\xda\0\2" * 500,
        saved(static(64), "MPO", save_all=True, append_images=[static(32)]),
    ],
    ids=["camera", "progressive", "full colour", "with a film", "with a second picture"],
)
def test_a_phones_photograph_is_accepted(photograph):
    assert opened(clean(photograph)).size == (256, 256)


@pytest.mark.parametrize(
    "data",
    [
        claiming(8000, 8000, progressive=True),
        one_channel_at_a_time(claiming(8000, 8000, subsampling=0)),
        with_many_scans(claiming(4000, 4000, progressive=True)),
        b"\xff\xd8" + b"\xff\xe5\0\2" * 5000 + claiming(9, 9)[2:],
        claiming(8000, 8000).replace(b"\xff\xc0", b"\xff\xc3", 1),
    ],
    ids=["progressive", "not interleaved", "many scans", "many segments", "lossless"],
)
def test_a_jpeg_that_would_cost_too_much_is_not_decoded(data):
    with patch("PIL.ImageFile.ImageFile.load") as load, pytest.raises(Unusable) as refused:
        redraw(data)
    assert (refused.value.fault, load.called) == (Fault.TOO_HEAVY, False)


@on_linux
def test_a_picture_that_takes_too_much_memory_in_any_other_way_is_refused():
    """A GIF with a comment in millions of pieces."""
    gif = saved(Image.new("P", (8, 8)), "GIF", comment="mouse")

    with pytest.raises(Refusal, match="too much work"):
        clean(gif.replace(b"\5mouse", b"\2ab" * 4_000_000))


def test_a_picture_that_takes_too_long_is_refused():
    late = subprocess.TimeoutExpired("", 0)
    with patch("subprocess.run", side_effect=late), pytest.raises(Refusal, match="too much work"):
        clean(plain())


def test_a_small_file_in_our_own_form_is_not_decoded_here_at_a_large_size():
    made = clean(plain())
    huge = made[:26] + struct.pack("<HH", 9000, 9000) + made[30:]

    with patch.object(portraits.Image, "open") as here, pytest.raises(Refusal):
        clean(huge)
    assert not here.called
