"""The Map page, and the panel that tells of the chosen hex."""

from typing import Any

from django import forms

from rules.mausritter.hexcrawl.terrain import watches_to_enter
from rules.mausritter.time.calendar import Setting
from sheets.mausritter.gm.base import WorldPage
from sheets.mausritter.gm.clock.models import clock_of
from sheets.mausritter.gm.hexmap.models import hexes
from sheets.mausritter.gm.hexmap.views.base import SpotAction
from sheets.mausritter.gm.lore.kinds import SORTS


class MapPage(WorldPage):
    template = "mausritter/hexmap/page.html"
    tab = "mausritter:map"


class HexPanel(SpotAction):
    template = "mausritter/hexmap/panel.html"
    gm_only = False
    http_method_names = ["get"]

    def context(self, form: forms.Form) -> dict[str, Any]:
        hex = self.find_hex()
        if hex is None:
            return {"label": self.spot.label, "hex": None}
        party = hexes(self.state.campaign).filter(has_party=True).first()
        clock = clock_of(self.state.campaign) if hex.has_party else None
        return {
            "label": self.spot.label,
            "hex": hex,
            "inside": clock.place if clock and clock.setting != Setting.WILD else None,
            "pins": hex.pins if self.seat.is_gm else hex.pins.filter(known=True),
            "watches": watches_to_enter(difficult=hex.difficult),
            "is_next": party is not None and self.spot in party.spot.neighbours,
            "enterable": [kind for kind, sort in SORTS.items() if sort.setting and hex.has_party],
        }
