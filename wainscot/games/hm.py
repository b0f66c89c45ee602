from django.utils.translation import gettext_lazy as _

from campaigns.registry import Sample
from exchange.hm.facts import FACTS
from sheets.hm import furniture as sheet_furniture
from sheets.hm import urls as sheet_urls
from sheets.hm.store import SETTINGS, SHEETS
from sheets.words import MICE
from wainscot.games.box import box_of_documents
from world.hm import furniture, sample, urls
from world.hm.store import CONTEST, WINTER

GAME = box_of_documents(
    name="HM",
    blurb=_("A playtest ruleset: driven mice, pools of dice and magic that bites back."),
    words=MICE,
    sheets=SHEETS,
    on_the_table=[SETTINGS, CONTEST, WINTER],
    furniture=[sheet_furniture.FURNITURE, furniture.FURNITURE],
    urls=[*sheet_urls.urlpatterns, *urls.urlpatterns],
    facts=FACTS,
    sample=Sample(sample.NAME, sample.play),
)
