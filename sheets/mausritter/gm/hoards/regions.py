from collections.abc import Iterable
from dataclasses import replace
from typing import Any, NamedTuple

from campaigns.live.cache import Shown
from campaigns.live.regions import Audience, Region
from campaigns.state import CampaignState
from rules.mausritter.hoards.finds import Find
from sheets.mausritter.gm.base import SecretRegion
from sheets.mausritter.gm.hoards import models
from sheets.mausritter.gm.hoards.store import hoards_of


class Listed(NamedTuple):
    pk: int
    name: str
    finds: dict[int, Find]


def _listed(state: CampaignState, audience: Audience, *, revealed: bool) -> list[Listed]:
    def seen(find: Find) -> Find:
        return find if audience is Audience.GM else replace(find, face=replace(find.face, curse=""))

    return [
        Listed(hoard.pk, hoard.name, {row.pk: seen(row.read()) for row in hoard.left})
        for hoard in state.once(hoards_of)
        if hoard.revealed == revealed
    ]


class HiddenHoards(SecretRegion):
    name = "hoards"
    template = "mausritter/hoards/hidden.html"

    def context(self, state: CampaignState, audience: Audience, subject: str) -> dict[str, Any]:
        return {"hoards": _listed(state, audience, revealed=False)}

    def shows(self, state: CampaignState, audience: Audience, subject: str) -> Iterable[Shown]:
        return [models.Hoard, models.Find]


class Spoils(Region):
    """The revealed hoards. As `spoils:folded`, each starts as one line."""

    name = "spoils"
    subjects = ("", "folded")
    template = "mausritter/hoards/spoils.html"

    def context(self, state: CampaignState, audience: Audience, subject: str) -> dict[str, Any]:
        return {"hoards": _listed(state, audience, revealed=True), "folded": subject == "folded"}

    def shows(self, state: CampaignState, audience: Audience, subject: str) -> Iterable[Shown]:
        return [models.Hoard, models.Find]
