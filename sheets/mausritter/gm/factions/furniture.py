from django.utils.translation import gettext_lazy as _

from campaigns.registry import Feature, Tab
from sheets.mausritter.gm.base import behind_the_screen
from sheets.mausritter.gm.factions.regions import Factions

FEATURE = Feature(
    tabs=[Tab("mausritter:factions", _("Factions"), "flag", 60, behind_the_screen)],
    regions=[Factions()],
    wording=["mausritter/factions/events.html"],
)
