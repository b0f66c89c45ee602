"""The shape of the map."""

from typing import Any

from django import forms
from django.utils.translation import gettext as _

from campaigns.door import Action
from rules.mausritter.hexcrawl import grid
from rules.outcomes import Refusal
from world.mausritter.base import WorldAction
from world.mausritter.clock.whereabouts import wild_table
from world.mausritter.hexmap import growing
from world.mausritter.hexmap.forms import EdgeForm, LandForm
from world.mausritter.hexmap.models import hexes
from world.mausritter.hexmap.views.base import HexAction, SpotAction
from world.mausritter.lore.models import RollTable
from world.mausritter.lore.tables import roll_starter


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
        if not hexes(self.scene.campaign).exists():
            raise Refusal(_("Begin the map first."))

    def context(self, form: forms.Form) -> dict[str, Any]:
        count = hexes(self.scene.campaign).count()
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
