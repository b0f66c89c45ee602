from types import SimpleNamespace

import pytest

from campaigns.live import crowding
from campaigns.live.socket import CROWDED


def place(seat, campaign, address):
    return crowding.place_for(SimpleNamespace(pk=seat, campaign_id=campaign), address)


@pytest.mark.parametrize(
    ("full", "second"),
    [
        ("seat", (1, 1, "there")),
        ("campaign", (2, 1, "there")),
        ("address", (2, 2, "here")),
        ("server", (2, 2, "there")),
    ],
)
def test_a_socket_is_told_what_is_full_until_another_leaves(monkeypatch, settings, full, second):
    settings.WAINSCOT_RATE_LIMITS = True
    monkeypatch.setitem(crowding.MOST_SOCKETS, full, 1)
    with place(1, 1, "here"), pytest.raises(crowding.Crowded) as refused, place(*second):
        pass
    assert refused.value.where == full
    with place(*second):
        assert crowding._open
    assert not crowding._open


def test_one_seats_many_pages_leave_room_for_the_others(site, gm, player):
    for _ in range(crowding.MOST_SOCKETS["seat"]):
        site.open(player, max_queue=None).update()
    extra = site.open(player)
    extra.until_closed()
    assert (extra.socket.close_code, extra.socket.close_reason) == (CROWDED, "seat")
    site.open(gm).until_present(gm, player)
