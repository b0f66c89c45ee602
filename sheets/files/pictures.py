"""Portraits in files, where they are base64."""

from base64 import b64decode, b64encode

from django.utils.translation import gettext as _

from campaigns.door import Action
from rules.outcomes import Refusal
from sheets import portraits
from sheets.models import Character

MOST_REDRAWN = 5


def picture_of(character: Character) -> str:
    return b64encode(character.portrait.image).decode() if character.picture else ""


class PictureCleaner:
    """Cleans the pictures of one file, and limits how many need redrawing, which is slow.

    Those that Wainscot exported need none.
    """

    def __init__(self) -> None:
        self._redrawn = 0

    def cleaned(self, picture: str) -> str:
        """The picture as it would be stored."""
        if not picture:
            return ""
        if self._redrawn >= MOST_REDRAWN:
            raise Refusal(_("One file can bring %(most)s new pictures.") % {"most": MOST_REDRAWN})
        clean = ""
        try:
            clean = b64encode(portraits.clean(_decoded(picture))).decode()
        finally:
            self._redrawn += clean != picture
        return clean


def save_picture(action: Action, character: Character, picture: str) -> None:
    if picture:
        portraits.save(action, character, _decoded(picture))


def _decoded(picture: str) -> bytes:
    try:
        return b64decode(picture)
    except ValueError:
        raise Refusal(_("That picture is damaged or cut short.")) from None
