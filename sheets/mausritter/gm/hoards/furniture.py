from campaigns.registry import Feature
from sheets.mausritter.gm.hoards.regions import HiddenHoards, Spoils

FEATURE = Feature(
    regions=[HiddenHoards(), Spoils()],
    wording=["mausritter/hoards/events.html"],
    places={
        "below-party": "mausritter/hoards/below_party.html",
        "above-sheet": "mausritter/hoards/above_sheet.html",
        "after-fight": "mausritter/hoards/roll_button.html",
        "room-treasure": "mausritter/hoards/roll_button.html",
    },
)
