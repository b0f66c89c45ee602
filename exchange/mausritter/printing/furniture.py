from campaigns.registry import Furniture

FURNITURE = Furniture(
    places={
        "sheet-menu": "mausritter/printing/places/sheet_menu.html",
        "party-menu": "mausritter/printing/places/party_menu.html",
    }
)
