"""The games that a campaign can play, and the one place where the floors are registered."""

from campaigns import furniture as campaign_furniture
from campaigns import registry
from campaigns.journal import furniture as journal_furniture
from exchange.archives import furniture as archive_furniture
from exchange.archives.sections import shares
from exchange.characters import furniture as character_file_furniture
from exchange.characters import views as character_file_views
from exchange.mausritter import character_files as mouse_files
from exchange.mausritter.archive.share import SHARE
from exchange.mausritter.printing import furniture as print_furniture
from exchange.mausritter.printing import urls as print_urls
from sheets import furniture as sheet_furniture
from sheets.mausritter import furniture as mouse_furniture
from sheets.mausritter import recruiting
from sheets.mausritter import urls as mouse_urls
from world.mausritter import screen
from world.mausritter.sample import story

MAUSRITTER = registry.Game(
    key="mausritter",
    name="Mausritter",
    furniture=[mouse_furniture.FURNITURE, *screen.FURNITURE, print_furniture.FURNITURE],
    urls=[
        *mouse_urls.urlpatterns,
        *screen.urlpatterns,
        *print_urls.urlpatterns,
        *character_file_views.routes(mouse_files.FILES),
    ],
    set_table=recruiting.set_table,
    summarise=mouse_furniture.summarise,
    sample=registry.Sample(story.NAME, story.play),
)

# The first is the default.
GAMES = (MAUSRITTER,)
CHARACTER_FILES = (mouse_files.FILES,)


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
    shares[MAUSRITTER.key] = SHARE
