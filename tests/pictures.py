"""Pictures as cameras and drawing programs save them."""

from io import BytesIO

from django.core.files.uploadedfile import SimpleUploadedFile
from PIL import Image


def saved(image, kind="PNG", **options):
    image.save(written := BytesIO(), kind, **options)
    return written.getvalue()


def plain(colour="red", size=(40, 40), kind="PNG"):
    return saved(Image.new("RGB", size, colour), kind)


def opened(data):
    return Image.open(BytesIO(data))


def upload(person, member, data):
    picture = SimpleUploadedFile("me.jpg", data)
    return person.post("upload-picture", member.character.slug, picture=picture)
