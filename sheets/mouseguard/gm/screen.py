"""The parts of the table, gathered for registration."""

from django.urls import include, path

from sheets.mouseguard.gm import recap
from sheets.mouseguard.gm.conflicts import furniture as conflicts
from sheets.mouseguard.gm.patrol import furniture as patrol
from sheets.mouseguard.gm.store import CONFLICT, YEAR
from sheets.mouseguard.store import TURN

# Parts that share a place on a page stand there in this order.
FEATURE = (patrol.FEATURE, conflicts.FEATURE, recap.FEATURE)
ON_THE_TABLE = (CONFLICT, TURN, YEAR)

urlpatterns = [
    path("", include("sheets.mouseguard.gm.conflicts.urls")),
    path("", include("sheets.mouseguard.gm.patrol.urls")),
]
