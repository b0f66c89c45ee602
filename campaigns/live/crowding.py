"""How many sockets this process holds open. Only the event loop's thread comes here."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager

from django.conf import settings

from campaigns.models import Seat

MOST_SOCKETS = {"seat": 20, "campaign": 200, "address": 500, "server": 5000}

_open: Counter[tuple[str, object]] = Counter()


class Crowded(Exception):
    def __init__(self, where: str) -> None:
        self.where = where


@contextmanager
def place_for(seat: Seat, address: str) -> Iterator[None]:
    places: dict[str, object] = {"seat": seat.pk, "campaign": seat.campaign_id, "server": None}
    if settings.WAINSCOT_RATE_LIMITS:
        places["address"] = address
    for where, which in places.items():
        if _open[where, which] >= MOST_SOCKETS[where]:
            raise Crowded(where)
    _open.update(places.items())
    try:
        yield
    finally:
        for place in places.items():
            _open[place] -= 1
            if not _open[place]:
                del _open[place]
