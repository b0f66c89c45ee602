from django.utils.translation import gettext_lazy as _

from exchange.mouseguard.facts import FACTS
from exchange.mouseguard.table_facts import TABLE_FACTS
from sheets.mouseguard import furniture, urls
from sheets.mouseguard.store import SETTINGS, SHEETS
from wainscot.games.box import box_of_documents
from world.mouseguard import screen
from world.mouseguard.sample.story import SAMPLE

GAME = box_of_documents(
    name="Mouse Guard",
    blurb=_("Cloaked mice on patrol, with pools of dice and scripted conflicts."),
    words=furniture.WORDS,
    sheets=SHEETS,
    on_the_table=[SETTINGS, *screen.ON_THE_TABLE],
    furniture=[furniture.FURNITURE, *screen.FURNITURE],
    urls=[*urls.urlpatterns, *screen.urlpatterns],
    facts=FACTS | TABLE_FACTS,
    sample=SAMPLE,
)
