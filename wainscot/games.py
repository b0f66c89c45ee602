"""The games that a campaign can play, and the one place where the floors are registered."""

from campaigns import furniture as campaign_furniture
from campaigns import registry
from campaigns.journal import furniture as journal_furniture
from exchange.archives import furniture as archive_furniture
from exchange.archives.sections import shares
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
    urls=[*mouse_urls.urlpatterns, *screen.urlpatterns, *print_urls.urlpatterns],
    set_table=recruiting.set_table,
    summarise=mouse_furniture.summarise,
    sample=registry.Sample(story.NAME, story.play),
)

# The first is the default.
GAMES = (MAUSRITTER,)


def install() -> None:
    for floor in (sheet_furniture, journal_furniture, campaign_furniture, archive_furniture):
        registry.furnish(floor.FURNITURE)
    for game in GAMES:
        registry.add_game(game)
    shares[MAUSRITTER.key] = SHARE
