from django.utils.translation import gettext_lazy as _

from campaigns.registry import Sample
from exchange.characters import views as character_file_views
from exchange.mausritter.archive.share import SHARE
from exchange.mausritter.character_files import FILES
from exchange.mausritter.printing import furniture as print_furniture
from exchange.mausritter.printing import urls as print_urls
from sheets.mausritter import bringing, furniture, recruiting, urls
from wainscot.games.box import Box
from world.mausritter import screen
from world.mausritter.sample import story

GAME = Box(
    key="mausritter",
    name="Mausritter",
    blurb=_("Small mice, a huge world, and cards in slots."),
    words=furniture.WORDS,
    furniture=[furniture.FURNITURE, *screen.FURNITURE, print_furniture.FURNITURE],
    urls=[
        *urls.urlpatterns,
        *screen.urlpatterns,
        *print_urls.urlpatterns,
        *character_file_views.routes(FILES),
    ],
    set_table=recruiting.set_table,
    summarise=furniture.summarise,
    sample=Sample(story.NAME, story.play),
    share=SHARE,
    character_files=FILES,
    packing=bringing.bring_library,
)
