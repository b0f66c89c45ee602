from django.utils.translation import gettext_lazy as _

from campaigns.registry import Feature, Sample
from sheets import words
from sheets.documents.game import document_game
from sheets.savage import furniture, urls
from sheets.savage.documents import MICE, THE_FIGHT
from sheets.savage.gm import furniture as screen_furniture
from sheets.savage.gm import urls as screen_urls
from sheets.savage.gm.pot import THE_POT
from sheets.savage.gm.sample import story

GAME = document_game(
    name="Savage Mouse Guard",
    blurb=_("Guard mice with acing dice, bennies and a deck of cards."),
    words=words.MICE,
    sheets=MICE,
    on_the_table=[THE_FIGHT, THE_POT],
    features=[
        furniture.FEATURE,
        screen_furniture.FEATURE,
        Feature(urls=[*urls.urlpatterns, *screen_urls.urlpatterns]),
    ],
    sample=Sample(story.NAME, story.play),
)
