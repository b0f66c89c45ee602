from django.utils.translation import gettext_lazy as _

from campaigns.registry import Feature, Tab
from sheets.mausritter.gm.base import at_a_table
from sheets.mausritter.gm.clock.passing import ClockStarted
from sheets.mausritter.gm.hexmap.regions import MapDrawing, MapHead
from sheets.mausritter.gm.hexmap.travelling import place_new_clock

FEATURE = Feature(
    tabs=[Tab("mausritter:map", _("Map"), "map", 40, at_a_table)],
    regions=[MapHead(), MapDrawing()],
    wording=["mausritter/hexmap/events.html"],
    reactions={ClockStarted: place_new_clock},
)
