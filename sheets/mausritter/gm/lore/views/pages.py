from django.shortcuts import get_object_or_404

from campaigns.models import Seat
from rules.mausritter.time.calendar import Season
from sheets.mausritter.gm.base import WorldPage
from sheets.mausritter.gm.lore.models import Lore


class PlacesPage(WorldPage):
    template = "mausritter/lore/places.html"
    tab = "mausritter:places"
    gm_only = True

    def context(self, seat: Seat) -> dict[str, object]:
        return {"seasons": [(season.value, season.name.lower()) for season in Season]}


class LorePage(WorldPage):
    template = "mausritter/lore/lore.html"
    tab = "mausritter:places"
    gm_only = True

    def context(self, seat: Seat) -> dict[str, object]:
        return {"lore": get_object_or_404(Lore, campaign=seat.campaign, pk=self.kwargs["pk"])}


class TablesPage(WorldPage):
    template = "mausritter/lore/tables.html"
    tab = "mausritter:tables"
    gm_only = True
