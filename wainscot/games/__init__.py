"""The games that a campaign can play, and the one place where the floors are registered."""

from campaigns import furniture as campaign_furniture
from campaigns import registry
from campaigns.journal import furniture as journal_furniture
from exchange.archives import furniture as archive_furniture
from exchange.archives.sections import shares
from exchange.characters import furniture as character_file_furniture
from sheets import furniture as sheet_furniture
from sheets.bringing import packing
from wainscot.games import hm, mausritter, mazerats, mouseguard, savage

# The first is the default.
GAMES = (mausritter.GAME, mouseguard.GAME, savage.GAME, mazerats.GAME, hm.GAME)
CHARACTER_FILES = tuple(game.character_files for game in GAMES)


def install() -> None:
    for floor in (
        sheet_furniture,
        journal_furniture,
        character_file_furniture,
        campaign_furniture,
        archive_furniture,
    ):
        registry.furnish(floor.FURNITURE)
    for game in GAMES:
        registry.add_game(game)
        shares[game.key] = game.share
        packing[game.key] = game.packing
