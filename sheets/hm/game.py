from django.utils.translation import gettext_lazy as _

from campaigns.registry import Feature, Sample
from sheets.documents.game import document_game
from sheets.hm import furniture as sheet_furniture
from sheets.hm import urls as sheet_urls
from sheets.hm.gm import furniture, sample, urls
from sheets.hm.gm.store import CONTEST, WINTER
from sheets.hm.store import SETTINGS, SHEETS
from sheets.words import MICE

GAME = document_game(
    name="HM",
    blurb=_("A playtest ruleset: driven mice, pools of dice and magic that bites back."),
    words=MICE,
    sheets=SHEETS,
    on_the_table=[SETTINGS, CONTEST, WINTER],
    features=[
        sheet_furniture.FEATURE,
        furniture.FEATURE,
        Feature(urls=[*sheet_urls.urlpatterns, *urls.urlpatterns]),
    ],
    sample=Sample(sample.NAME, sample.play),
)
