from django.utils.translation import gettext_lazy as _

from campaigns.registry import Feature, Sample
from sheets.files.characters import views as character_file_views
from sheets.games import SheetGame
from sheets.mausritter import bringing, furniture, recruiting, urls
from sheets.mausritter.files.archive.calls import CALLS
from sheets.mausritter.files.archive.clock import CLOCK
from sheets.mausritter.files.archive.factions import FACTIONS
from sheets.mausritter.files.archive.fights import BESTIARY, FIGHT
from sheets.mausritter.files.archive.hexmap import MAP
from sheets.mausritter.files.archive.hoards import HOARDS
from sheets.mausritter.files.archive.lore import LORE, TABLES
from sheets.mausritter.files.archive.party import LIBRARY, Characters, Stash
from sheets.mausritter.files.character_files import FILES
from sheets.mausritter.files.printing import furniture as print_furniture
from sheets.mausritter.files.printing import urls as print_urls
from sheets.mausritter.gm import screen
from sheets.mausritter.gm.sample import story

GAME = SheetGame(
    key="mausritter",
    name="Mausritter",
    blurb=_("Small mice, a huge world, and cards in slots."),
    words=furniture.WORDS,
    features=[
        furniture.FEATURE,
        *screen.FEATURE,
        print_furniture.FEATURE,
        Feature(
            urls=[
                *urls.urlpatterns,
                *screen.urlpatterns,
                *print_urls.urlpatterns,
                *character_file_views.routes(FILES),
            ]
        ),
    ],
    set_table=recruiting.set_table,
    summarise=furniture.summarise,
    sample=Sample(story.NAME, story.play),
    file_sections=(
        *(Characters(), Stash(), LIBRARY),
        *(TABLES, LORE, MAP, CLOCK, CALLS, BESTIARY, FIGHT, HOARDS, FACTIONS),
    ),
    character_files=FILES,
    on_bring=bringing.bring_library,
)
