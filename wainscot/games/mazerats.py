from django.utils.translation import gettext_lazy as _

from campaigns.registry import Sample
from exchange.mazerats.facts import FACTS
from sheets.mazerats import furniture, urls
from sheets.mazerats.stored import SHEETS
from wainscot.games.box import box_of_documents
from world.mazerats import furniture as gm_furniture
from world.mazerats import sample, table
from world.mazerats import urls as gm_urls

GAME = box_of_documents(
    name="Maze Rats",
    blurb=_("House rules: a handful of d6, a hazard die, and torches that run out."),
    words=furniture.WORDS,
    sheets=SHEETS,
    on_the_table=[table.EXPEDITION, table.HAT],
    furniture=[furniture.FURNITURE, gm_furniture.FURNITURE],
    urls=[*urls.urlpatterns, *gm_urls.urlpatterns],
    facts=FACTS,
    sample=Sample(sample.NAME, sample.play),
)
