from django.utils.translation import gettext_lazy as _

from campaigns.registry import Sample
from exchange.mouseguard.facts import FACTS
from sheets.mouseguard import furniture, urls
from sheets.mouseguard.store import SETTINGS, SHEETS
from wainscot.games.box import box_of_documents

GAME = box_of_documents(
    name="Mouse Guard",
    blurb=_("Cloaked mice on patrol, with pools of dice and scripted conflicts."),
    words=furniture.WORDS,
    sheets=SHEETS,
    on_the_table=[SETTINGS],
    furniture=[furniture.FURNITURE],
    urls=[*urls.urlpatterns],
    facts=FACTS,
    sample=Sample("The Spring Patrol", lambda seat: None),
)
