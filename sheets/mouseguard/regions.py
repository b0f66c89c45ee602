from sheets.documents.regions import PartyRegion, SheetRegion
from sheets.mouseguard.store import SHEETS


class Sheet(SheetRegion):
    sheets = SHEETS
    template = "mouseguard/sheet/sheet.html"


class Patrol(PartyRegion):
    sheets = SHEETS
    template = "mouseguard/party/party.html"
