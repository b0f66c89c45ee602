from django.utils.translation import gettext_lazy as _

from campaigns.registry import Feature
from sheets.documents.game import document_game
from sheets.mouseguard import furniture, urls
from sheets.mouseguard.gm import screen
from sheets.mouseguard.gm.sample.story import SAMPLE
from sheets.mouseguard.store import SETTINGS, SHEETS

GAME = document_game(
    name="Mouse Guard",
    blurb=_("Cloaked mice on patrol, with pools of dice and scripted conflicts."),
    words=furniture.WORDS,
    sheets=SHEETS,
    on_the_table=[SETTINGS, *screen.ON_THE_TABLE],
    features=[
        furniture.FEATURE,
        *screen.FEATURE,
        Feature(urls=[*urls.urlpatterns, *screen.urlpatterns]),
    ],
    sample=SAMPLE,
)
