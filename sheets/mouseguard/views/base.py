from collections.abc import Iterable
from typing import TypeVar
from zlib import crc32

from django.http import Http404
from django.utils.translation import gettext as _

from rules.mouseguard.guard import Guard
from rules.mouseguard.skills import NAMES
from rules.outcomes import Refusal
from sheets.documents.party import Named
from sheets.documents.views import SheetAction
from sheets.mouseguard.store import SHEETS

N = TypeVar("N", bound=Named)


def tag_of(named: Named) -> str:
    """A trait or a wise in an address. Its name may hold anything, and its place may change."""
    return f"{crc32(named.name.encode()):x}"


class GuardAction(SheetAction[Guard]):
    sheets = SHEETS

    @property
    def rated(self) -> str:
        """The ability or skill that the address names."""
        key: str = self.kwargs["key"]
        if key not in NAMES:
            raise Http404
        return key

    def tagged(self, among: Iterable[N]) -> N:
        """The trait or wise that the address names."""
        for each in among:
            if tag_of(each) == self.kwargs["tag"]:
                return each
        raise Refusal(_("That is no longer on the sheet."))
