"""The party page's live region, with a card for each mouse."""

from campaigns.registry import Feature
from sheets.documents.views import PartyRegion
from sheets.mouseguard.documents import SHEETS


class Party(PartyRegion):
    sheets = SHEETS
    template = "mouseguard/gm/party.html#party_region"


FEATURE = Feature(regions=[Party()])
