import re
from typing import Any

from django.db.models.functions import Lower

from campaigns.live.regions import Audience
from campaigns.state import CampaignState
from rules.mausritter.lore.generators import NAME
from sheets.mausritter.gm.base import SecretRegion
from sheets.mausritter.gm.clock.models import clock_of
from sheets.mausritter.gm.lore.kinds import SORTS
from sheets.mausritter.gm.lore.models import Lore, RollTable


class Places(SecretRegion):
    name = "places"
    template = "mausritter/lore/regions/places.html"

    def context(self, state: CampaignState, audience: Audience, subject: str) -> dict[str, Any]:
        every = Lore.objects.filter(campaign=state.campaign).defer("notes").order_by(Lower("name"))
        groups = {kind: [lore for lore in every if lore.kind == kind] for kind in SORTS}
        return {"groups": {kind: group for kind, group in groups.items() if group}}


class LorePage(SecretRegion):
    """It outlives its subject, so that a page left open sees a deletion, and its undoing."""

    name = "lore"
    subjects = None
    template = "mausritter/lore/regions/lore.html"

    def context(self, state: CampaignState, audience: Audience, subject: str) -> dict[str, Any]:
        pk = int(subject) if re.fullmatch("[0-9]{1,18}", subject) else 0
        found = Lore.objects.filter(campaign=state.campaign, pk=pk)
        lore = found.select_related("encounters").first()
        if lore is None:
            return {"lore": None}
        sort, results = SORTS[lore.kind], lore.results
        generator = sort.generator
        clock = state.once(clock_of) if sort.setting else None
        whereabouts = clock and (clock.setting, clock.place, clock.encounters_id)
        shown = [part for part in generator.parts if part.key in results and part.key != NAME]
        return {
            "lore": lore,
            "name_part": generator.part(NAME),
            "parts": [(part, results[part.key]) for part in shown],
            "rooms": list(lore.rooms.all()),
            "can_arrive": clock is not None,
            "has_arrived": whereabouts == (sort.setting, lore.name, lore.encounters_id),
        }


class Tables(SecretRegion):
    name = "tables"
    template = "mausritter/lore/regions/tables.html"

    def context(self, state: CampaignState, audience: Audience, subject: str) -> dict[str, Any]:
        own = RollTable.objects.filter(campaign=state.campaign, places=None)
        sites = Lore.objects.filter(campaign=state.campaign).exclude(encounters=None)
        return {"tables": list(own.order_by("pk")), "sites": list(sites.order_by(Lower("name")))}
