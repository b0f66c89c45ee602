from campaigns.registry import Furniture

FURNITURE = Furniture(
    places={
        "sheet-menu": "exchange/documents/print_sheet.html",
        "party-menu": "exchange/documents/print_party.html",
    }
)
