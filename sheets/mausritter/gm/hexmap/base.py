"""The base views that find a spot of the map, its hex, or something pinned there."""

from typing import Any

from django import forms
from django.http import Http404
from django.utils.translation import gettext as _

from rules.mausritter.hexcrawl import grid
from rules.outcomes import Refusal
from sheets.mausritter.gm.base import GmAction
from sheets.mausritter.gm.hexmap.models import Hex, visible_hexes
from sheets.mausritter.gm.lore.models import Lore

HEX_URL = "c/<slug:slug>/map/hex/<slug:label>/"
PIN_URL = f"{HEX_URL}pins/<int:lore>/"


class SpotAction(GmAction):
    spot: grid.Spot

    def check(self) -> None:
        super().check()
        spot = grid.labelled(self.kwargs["label"])
        if spot is None:
            raise Http404
        self.spot = spot

    def find_hex(self) -> Hex | None:
        seen = visible_hexes(self.state.campaign, for_gm=self.seat.is_gm)
        return seen.filter(column=self.spot.column, row=self.spot.row).first()


class HexAction(SpotAction):
    hex: Hex

    def check(self) -> None:
        super().check()
        hex = self.find_hex()
        if hex is None:
            raise Refusal(_("That hex is not on the map."))
        self.hex = hex

    def context(self, form: forms.Form) -> dict[str, Any]:
        return {"hex": self.hex}


class PinAction(HexAction):
    lore: Lore

    def check(self) -> None:
        super().check()
        lore = self.hex.pins.filter(pk=self.kwargs["lore"]).first()
        if lore is None:
            raise Refusal(_("That is no longer pinned to this hex."))
        self.lore = lore
