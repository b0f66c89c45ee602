"""The parts of the table, gathered for registration."""

from django.urls import include, path

from sheets.mouseguard.store import TURN
from world.mouseguard import recap
from world.mouseguard.conflicts import furniture as conflicts
from world.mouseguard.patrol import furniture as patrol
from world.mouseguard.store import CONFLICT, YEAR

# Parts that share a place on a page stand there in this order.
FURNITURE = (patrol.FURNITURE, conflicts.FURNITURE, recap.FURNITURE)
ON_THE_TABLE = (CONFLICT, TURN, YEAR)

urlpatterns = [
    path("", include("world.mouseguard.conflicts.urls")),
    path("", include("world.mouseguard.patrol.urls")),
]
