from concurrent.futures import ThreadPoolExecutor
from functools import partial
from http.client import HTTPException
from itertools import count

import pytest
from django.db import connection

from campaigns.transactions import locked
from tests.support.reading import saved
from tests.support.server import Server
from tests.support.waiting import until


@pytest.fixture
def server(transactional_db, tmp_path):
    """One of its own, so that a failure here leaves the other tests theirs."""
    with Server(tmp_path) as server:
        yield server


def test_a_kill_amid_writes_keeps_what_was_acknowledged_and_tears_nothing(server, market):
    acknowledged = set()
    traders = [map(partial(market.hand_on, card), count()) for card in range(4)]
    traders += [map(market.pay, count(turn)) for turn in range(4)]

    def trade(deals):
        """Returns the deal that got no answer."""
        for deal in deals:
            try:
                saved(deal.send(server))
            except (OSError, HTTPException):
                return deal
            acknowledged.add(deal.key)
        raise AssertionError("There is always another deal.")

    for _ in range(2):
        enough = len(acknowledged) + 20
        with ThreadPoolExecutor(len(traders)) as pool:
            trading = pool.map(trade, traders)
            try:
                until(lambda enough=enough: len(acknowledged) >= enough)
            finally:
                server.process.kill()
            unanswered = list(trading)
        server.stop()
        server.start()

        # PostgreSQL may still be finishing a commit that it had been sent.
        with locked(market.table.campaign.pk):
            logged = market.audit()
        assert acknowledged <= logged <= acknowledged | {deal.key for deal in unanswered}

        for deal in unanswered * 2:
            saved(deal.send(server))
            acknowledged.add(deal.key)
        assert market.audit() == acknowledged

    if connection.vendor == "sqlite":
        assert connection.cursor().execute("PRAGMA integrity_check").fetchall() == [("ok",)]
    assert "Traceback" not in server.complaints()
