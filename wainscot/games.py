"""The games that a campaign can play, and the one place where the floors are registered."""

from campaigns import furniture as campaign_furniture
from campaigns import registry
from sheets import furniture as sheet_furniture
from sheets.mausritter.game import MAUSRITTER

# The first is the default.
GAMES = (MAUSRITTER,)


def install() -> None:
    registry.furnish(sheet_furniture.FURNITURE)
    registry.furnish(campaign_furniture.FURNITURE)
    for game in GAMES:
        registry.add_game(game)
