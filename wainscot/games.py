"""The one place where the games, and the features that they share, are registered."""

from campaigns import furniture as campaign_furniture
from campaigns import registry
from campaigns.journal import furniture as journal_furniture
from sheets import furniture as sheet_furniture
from sheets.files.archives import furniture as archive_furniture
from sheets.files.characters import furniture as character_file_furniture
from sheets.hm.game import GAME as HM
from sheets.mausritter.game import GAME as MAUSRITTER
from sheets.mazerats.game import GAME as MAZE_RATS
from sheets.mouseguard.game import GAME as MOUSE_GUARD
from sheets.savage.game import GAME as SAVAGE

# The first is the default.
GAMES = (MAUSRITTER, MOUSE_GUARD, SAVAGE, MAZE_RATS, HM)
SHARED = (
    sheet_furniture.FEATURE,
    journal_furniture.FEATURE,
    character_file_furniture.FEATURE,
    campaign_furniture.FEATURE,
    archive_furniture.FEATURE,
)


def install() -> None:
    for feature in SHARED:
        registry.add_feature(feature)
    for game in GAMES:
        registry.add_game(game)
