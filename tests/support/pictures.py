"""Pictures as cameras and drawing programs save them."""

from io import BytesIO
from random import Random

from django.core.files.uploadedfile import SimpleUploadedFile
from PIL import Image


def saved(image, kind="PNG", **options):
    image.save(written := BytesIO(), kind, **options)
    return written.getvalue()


def plain(colour="red", size=(40, 40), kind="PNG"):
    return saved(Image.new("RGB", size, colour), kind)


def static(side):
    """The hardest thing to compress."""
    return Image.frombytes("RGB", (side, side), Random(1).randbytes(3 * side * side))


def opened(data):
    return Image.open(BytesIO(data))


def upload(person, member, data):
    picture = SimpleUploadedFile("me.jpg", data)
    return person.post("upload-picture", member.character.slug, picture=picture)
