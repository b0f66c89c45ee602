from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest
from django.db import connection

from tests.support.reading import saved
from tests.support.server import Server

WRITERS = 20


@pytest.fixture
def servers(server, tmp_path):
    """As many processes as the database allows, up to two."""
    if connection.vendor == "sqlite":
        yield [server]
        return
    with Server(tmp_path) as second:
        yield [server, second]


def test_twenty_writers_on_one_campaign_lose_no_update(market, servers):
    work = [[market.hand_on(card, step) for step in range(5)] for card in range(4)]
    work += [[market.pay(n + step, 1 + n % 3) for step in range(5)] for n in range(WRITERS - 4)]
    start = Barrier(WRITERS)

    def write(number):
        start.wait(60)
        for deal in work[number]:
            saved(deal.send(servers[number % len(servers)]))

    with ThreadPoolExecutor(WRITERS) as pool:
        list(pool.map(write, range(WRITERS)))

    assert market.audit() == {deal.key for deals in work for deal in deals}
    assert not any("Traceback" in server.complaints() for server in servers)
