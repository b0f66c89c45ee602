from django.utils.translation import gettext_lazy as _

from campaigns.registry import Sample
from exchange.savage.facts import FACTS
from sheets import words
from sheets.savage import furniture, urls
from sheets.savage.documents import MICE, THE_FIGHT
from wainscot.games.box import box_of_documents
from world.savage import furniture as screen_furniture
from world.savage import urls as screen_urls
from world.savage.pot import THE_POT
from world.savage.sample import story

GAME = box_of_documents(
    name="Savage Mouse Guard",
    blurb=_("Guard mice with acing dice, bennies and a deck of cards."),
    words=words.MICE,
    sheets=MICE,
    on_the_table=[THE_FIGHT, THE_POT],
    furniture=[furniture.FURNITURE, screen_furniture.FURNITURE],
    urls=[*urls.urlpatterns, *screen_urls.urlpatterns],
    facts=FACTS,
    sample=Sample(story.NAME, story.play),
)
