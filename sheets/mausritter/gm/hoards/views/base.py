"""Actions on the hoard, or the find, that the address names."""

from typing import Any, ClassVar

from django import forms
from django.utils.translation import gettext as _

from rules.outcomes import Refusal
from sheets.mausritter.gm.base import WorldAction
from sheets.mausritter.gm.hoards import models
from sheets.mausritter.gm.hoards.store import hoards_of


class HoardAction(WorldAction):
    # Whether this is done to a revealed hoard, or to a hidden one.
    revealed: ClassVar[bool] = False

    hoard: models.Hoard

    def check(self) -> None:
        super().check()
        hoards = self.state.once(hoards_of)
        hoard = next((each for each in hoards if each.pk == self.kwargs["hoard"]), None)
        # A player is told the same of a hidden hoard as of one that never was.
        if hoard is None or not (hoard.revealed or self.seat.is_gm):
            raise self.gone()
        if hoard.revealed != self.revealed:
            raise Refusal(
                _("That hoard has been revealed. Hide it again to change it.")
                if hoard.revealed
                else _("That hoard is hidden. Reveal it first.")
            )
        self.hoard = hoard

    def gone(self) -> Refusal:
        return Refusal(_("That is no longer there. Someone got there first."))

    def context(self, form: forms.Form) -> dict[str, Any]:
        return {"hoard": self.hoard}


class FindAction(HoardAction):
    def check(self) -> None:
        super().check()
        row = next((each for each in self.hoard.left if each.pk == self.kwargs["find"]), None)
        if row is None:
            raise self.gone()
        self.row, self.find = row, row.read()

    def context(self, form: forms.Form) -> dict[str, Any]:
        return super().context(form) | {"find": self.find}
