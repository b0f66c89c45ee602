from campaigns.registry import Feature

FEATURE = Feature(
    places={
        "sheet-menu": "mausritter/printing/places/sheet_menu.html",
        "party-menu": "mausritter/printing/places/party_menu.html",
    }
)
