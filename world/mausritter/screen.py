"""The parts of the GM's screen, gathered for registration."""

from django.urls import include, path

from world.mausritter.calls.furniture import FURNITURE as CALLS
from world.mausritter.clock.furniture import FURNITURE as CLOCK
from world.mausritter.clock.urls import sheet_urlpatterns
from world.mausritter.factions.furniture import FURNITURE as FACTIONS
from world.mausritter.fights.furniture import FURNITURE as FIGHTS
from world.mausritter.hexmap.furniture import FURNITURE as HEXMAP
from world.mausritter.hoards.furniture import FURNITURE as HOARDS
from world.mausritter.lore.furniture import FURNITURE as LORE
from world.mausritter.recap import FURNITURE as RECAP
from world.mausritter.recently_deleted import FURNITURE as DELETED
from world.mausritter.revelations import FURNITURE as REVELATIONS

# Parts that share a place on a page stand there in this order.
FURNITURE = (CLOCK, CALLS, FIGHTS, HOARDS, HEXMAP, LORE, FACTIONS, RECAP, DELETED, REVELATIONS)

urlpatterns = [
    *(
        path("c/<slug:slug>/", include(f"world.mausritter.{part}.urls"))
        for part in ("clock", "calls", "fights", "hoards", "hexmap", "lore", "factions")
    ),
    path("mice/<slug:slug>/", include(sheet_urlpatterns)),
]
