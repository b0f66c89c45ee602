import random
from itertools import product

import pytest
from PIL import ExifTags, Image, ImageOps

from rules.outcomes import Refusal
from sheets.portraits import MOST_BYTES_WRITTEN, clean
from tests.pictures import opened, plain, saved, static


def near(pixel, colour):
    return all(abs(got - wanted) < 12 for got, wanted in zip(pixel, colour, strict=True))


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP", "GIF"])
@pytest.mark.parametrize("size", [(1, 1), (900, 300), (256, 256), (3, 2000)])
def test_any_common_picture_becomes_a_small_square(kind, size):
    made = opened(clean(plain("blue", size, kind)))
    assert (made.format, made.size) == ("WEBP", (256, 256))
    assert near(made.getpixel((128, 128)), (0, 0, 255))


@pytest.mark.parametrize("orientation", range(1, 9))
def test_a_photograph_is_turned_upright(orientation):
    photo = Image.new("RGB", (256, 256), "blue")
    photo.paste("red", (0, 0, 128, 64))
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = orientation
    data = saved(photo, "JPEG", exif=exif)
    made, upright = opened(clean(data)), ImageOps.exif_transpose(opened(data))
    for point in product((32, 96, 160, 224), repeat=2):
        assert near(made.getpixel(point), upright.getpixel(point))


def test_a_tag_of_the_wrong_type_does_no_harm():
    exif = Image.Exif()
    exif.update({ExifTags.Base.Orientation: 6, ExifTags.Base.Artist: "Robin"})
    text_as_resolution = exif.tobytes().replace(b"\x01\x3b\0\2", b"\x01\x1a\0\2")
    assert text_as_resolution != exif.tobytes()
    data = saved(Image.new("RGB", (9, 9), "blue"), "JPEG", exif=text_as_resolution)
    assert near(opened(clean(data)).getpixel((9, 9)), (0, 0, 255))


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
    assert near(opened(clean(saved(image, kind))).getpixel((9, 9)), colour)


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: b"", "not a JPEG"),
        (lambda: b"<svg xmlns='http://www.w3.org/2000/svg'/>", "not a JPEG"),
        (lambda: plain(kind="TIFF"), "not a JPEG"),
        (lambda: saved(static(64), "JPEG")[:1500], "cut short"),
        (lambda: plain() + bytes(20_000_000), "20 MB"),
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
            made = clean(bytes(data))
        except Refusal:
            continue
        assert opened(made).size == (256, 256)
