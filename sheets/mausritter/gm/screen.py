"""The parts of the GM's screen, gathered for registration."""

from django.urls import include, path

from sheets.mausritter.gm.calls.furniture import FEATURE as CALLS
from sheets.mausritter.gm.clock.furniture import FEATURE as CLOCK
from sheets.mausritter.gm.clock.urls import sheet_urlpatterns
from sheets.mausritter.gm.factions.furniture import FEATURE as FACTIONS
from sheets.mausritter.gm.fights.feature import FEATURES as FIGHTS
from sheets.mausritter.gm.hexmap.furniture import FEATURE as HEXMAP
from sheets.mausritter.gm.hoards.feature import FEATURES as HOARDS
from sheets.mausritter.gm.lore.feature import FEATURES as LORE
from sheets.mausritter.gm.recap import FEATURE as RECAP
from sheets.mausritter.gm.recently_deleted import FEATURE as DELETED
from sheets.mausritter.gm.revelations import FEATURE as REVELATIONS

# Parts that share a place on a page stand there in this order.
FEATURE = (CLOCK, CALLS, *FIGHTS, *HOARDS, HEXMAP, *LORE, FACTIONS, RECAP, DELETED, REVELATIONS)

urlpatterns = [
    *(
        path("c/<slug:slug>/", include(f"sheets.mausritter.gm.{part}.urls"))
        for part in ("clock", "calls", "hexmap", "factions")
    ),
    path("mice/<slug:slug>/", include(sheet_urlpatterns)),
]
