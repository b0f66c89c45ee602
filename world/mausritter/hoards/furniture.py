from campaigns.registry import Furniture
from world.mausritter.hoards.regions import HiddenHoards, Spoils

FURNITURE = Furniture(
    regions=[HiddenHoards(), Spoils()],
    wording=["mausritter/hoards/events.html"],
    places={
        "below-party": "mausritter/hoards/below_party.html",
        "above-sheet": "mausritter/hoards/above_sheet.html",
        "after-fight": "mausritter/hoards/roll_button.html",
        "room-treasure": "mausritter/hoards/roll_button.html",
    },
)
