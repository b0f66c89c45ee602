from django.utils.translation import gettext_lazy as _

from campaigns.registry import Furniture, Tab
from world.mausritter.base import behind_the_screen
from world.mausritter.factions.regions import Factions

FURNITURE = Furniture(
    tabs=[Tab("mausritter:factions", _("Factions"), "flag", 60, behind_the_screen)],
    regions=[Factions()],
    wording=["mausritter/factions/events.html"],
)
