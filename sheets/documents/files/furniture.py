from campaigns.registry import Feature

FEATURE = Feature(
    places={
        "sheet-menu": "sheets/files/printing.html#print_sheet",
        "party-menu": "sheets/files/printing.html#print_party",
    }
)
