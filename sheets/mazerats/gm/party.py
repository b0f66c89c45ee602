"""The party page's live region, with a card for each adventurer."""

from campaigns.registry import Feature
from sheets.documents.views import PartyRegion
from sheets.mazerats.documents import SHEETS


class Party(PartyRegion):
    sheets = SHEETS
    template = "mazerats/gm/party.html#party_region"


FEATURE = Feature(regions=[Party()])
