"""The ways to import and export, on the pages of the floors below."""

from campaigns.registry import Furniture

FURNITURE = Furniture(
    wording=["exchange/characters/events.html"],
    places={
        "new-character": "exchange/characters/import_link.html",
        "home-imports": "exchange/characters/home_link.html",
        "sheet-menu": "exchange/characters/export_link.html",
        "sheet-reader": "exchange/characters/export_link.html",
    },
)
