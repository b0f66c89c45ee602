"""The shape of the map."""

from typing import Any

from django import forms
from django.utils.translation import gettext as _

from campaigns.door import Action
from rules.mausritter.hexcrawl import grid
from rules.outcomes import Refusal
from sheets.mausritter.gm.base import WorldAction
from sheets.mausritter.gm.clock.whereabouts import wild_table
from sheets.mausritter.gm.hexmap import growing
from sheets.mausritter.gm.hexmap.forms import EdgeForm, LandForm
from sheets.mausritter.gm.hexmap.models import hexes
from sheets.mausritter.gm.hexmap.views.base import HexAction, SpotAction
from sheets.mausritter.gm.lore.models import RollTable
from sheets.mausritter.gm.lore.tables import roll_starter


class BeginMap(WorldAction):
    form_class = LandForm
    quiet = True

    def perform(self, action: Action, form: LandForm) -> None:
        growing.begin(action, rolled=not form.cleaned_data["blank"])
        if not (form.cleaned_data["blank"] or wild_table(action.campaign.pk)):
            roll_starter(action, RollTable.Kind.ENCOUNTERS)


class AddEdge(WorldAction):
    template = "mausritter/hexmap/dialogs/edge.html"
    form_class = EdgeForm

    def check(self) -> None:
        super().check()
        if not hexes(self.state.campaign).exists():
            raise Refusal(_("Begin the map first."))

    def context(self, form: forms.Form) -> dict[str, Any]:
        count = hexes(self.state.campaign).count()
        return {"count": count, "most": grid.MOST_HEXES, "reach": grid.REACH}

    def perform(self, action: Action, form: EdgeForm) -> None:
        spots = grid.edge(growing.charted(action.campaign), form.cleaned_data["side"])
        growing.extend(action, spots, rolled=not form.cleaned_data["blank"])


class AddHex(SpotAction):
    form_class = LandForm
    quiet = True

    def perform(self, action: Action, form: LandForm) -> None:
        growing.extend(action, [self.spot], rolled=not form.cleaned_data["blank"])


class RemoveHex(HexAction):
    def perform(self, action: Action, form: forms.Form) -> None:
        growing.remove(action, self.hex)
