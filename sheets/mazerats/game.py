from django.utils.translation import gettext_lazy as _

from campaigns.registry import Feature, Sample
from sheets.documents.game import document_game
from sheets.mazerats import furniture, urls
from sheets.mazerats.gm import furniture as gm_furniture
from sheets.mazerats.gm import sample, table
from sheets.mazerats.gm import urls as gm_urls
from sheets.mazerats.stored import SHEETS

GAME = document_game(
    name="Maze Rats",
    blurb=_("House rules: a handful of d6, a hazard die, and torches that run out."),
    words=furniture.WORDS,
    sheets=SHEETS,
    on_the_table=[table.EXPEDITION, table.HAT],
    features=[
        furniture.FEATURE,
        gm_furniture.FEATURE,
        Feature(urls=[*urls.urlpatterns, *gm_urls.urlpatterns]),
    ],
    sample=Sample(sample.NAME, sample.play),
)
