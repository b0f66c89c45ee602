"""The ways to import and export, on the pages of the floors below."""

from campaigns.registry import Feature

FEATURE = Feature(
    wording=["sheets/files/characters.html"],
    places={
        "new-character": "sheets/files/characters.html#import_link",
        "home-imports": "sheets/files/characters.html#home_link",
        "sheet-menu": "sheets/files/characters.html#export_link",
        "sheet-reader": "sheets/files/characters.html#export_link",
    },
)
