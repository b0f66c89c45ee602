from django.utils.translation import gettext_lazy as _

from campaigns.registry import Furniture, Tab
from world.mausritter.base import at_a_table
from world.mausritter.hexmap.regions import MapDrawing, MapHead
from world.mausritter.hexmap.travelling import place_new_clock

FURNITURE = Furniture(
    tabs=[Tab("mausritter:map", _("Map"), "map", 40, at_a_table)],
    regions=[MapHead(), MapDrawing()],
    wording=["mausritter/hexmap/events.html"],
    reactions={"clock_started": place_new_clock},
)
