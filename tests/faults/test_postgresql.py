"""The database goes away. The server reaches a cluster of these tests' own, through a `Wire`."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import connection
from websockets.exceptions import InvalidStatus

from tests.support.faults.cluster import Cluster
from tests.support.faults.wire import Wire
from tests.support.live import cookie_of
from tests.support.reading import saved, words
from tests.support.server import Server
from tests.support.waiting import logged_until, until

pytestmark = pytest.mark.skipif(connection.vendor != "postgresql", reason="SQLite has no server")


@pytest.fixture(scope="module")
def cluster(django_db_setup):
    with Cluster() as cluster, cluster.as_the_test_database():
        yield cluster


@pytest.fixture(scope="module")
def wire(cluster):
    with Wire(cluster.port) as wire:
        yield wire


@pytest.fixture(scope="module")
def server(cluster, wire, tmp_path_factory):
    with Server(tmp_path_factory.mktemp("data"), DATABASE_URL=cluster.url(wire.port)) as server:
        yield server


def test_pages_catch_up_after_a_restart(server, cluster, site, market, gm):
    # With its pushes left unread in a full queue, it would take ten seconds to close.
    page = site.open(gm, "party", max_queue=None)
    page.update()
    # These leave the pool with several connections, all of which will be dead.
    before, deal = [market.pay(turn) for turn in range(16)], market.hand_on(0, 0)
    with ThreadPoolExecutor(8) as writers:
        list(writers.map(lambda each: saved(each.send(server)), before))
    party, version = market.table.campaign.get_absolute_url(), market.table.campaign.version
    cookie = cookie_of(gm)

    with cluster.down("fast"):
        assert server.request("/healthz").status == 503
        reply = deal.send(server)
        assert (reply.status, reply.headers["Wainscot-Outcome"]) == (503, "not-saved")
        assert "Not saved: the server cannot reach its database." in words(reply)
        assert b"cannot be shown just now" in server.request(party, cookie).content
        with pytest.raises(InvalidStatus):
            site.open(gm, since=version)

    logged = logged_until(server, "have the database again")
    assert server.request("/healthz").status == 200
    saved(deal.send(server))
    assert market.audit() == {each.key for each in [*before, deal]}
    # A page whose push failed was hung up on, and comes back with the version that it has.
    assert "Needle" in site.open(gm, since=version).update()
    follower = site.open(gm)
    follower.update()
    gm.post("say", site.table.slug, text="from another process")
    follower.until("another process")
    logged += server.complaints()
    assert "Traceback" not in logged
    assert len(logged.splitlines()) < 10, logged


def test_a_server_with_no_page_open_notices_an_outage_too(transactional_db, cluster, tmp_path):
    with Server(tmp_path, DATABASE_URL=cluster.url()) as server:
        with cluster.down("fast"):
            logged_until(server, "lost the database")
            assert server.request("/healthz").status == 503

        logged_until(server, "have the database again")
        assert server.request("/healthz").status == 200


def test_a_listener_that_goes_silent_is_replaced_and_pages_catch_up(server, wire, site, gm):
    page = site.open(gm)
    page.update()
    until(lambda: wire.listeners)
    silenced = len(wire.listeners)

    wire.silence_listeners()
    gm.post("say", site.table.slug, text="said in the dark")

    page.until("said in the dark")
    until(lambda: len(wire.listeners) > silenced)
    assert "gone silent" in logged_until(server, "have the database again")


@pytest.mark.parametrize(("cut", "went_through"), [("before", False), ("after", True)])
def test_a_commit_with_no_answer_is_called_unknown(server, wire, market, cut, went_through):
    deal = market.pay(0)
    wire.cuts[deal.key] = cut

    reply = deal.send(server)

    assert reply.headers["Wainscot-Outcome"] == "unknown"
    assert "This may not have been saved" in words(reply)
    assert (deal.key in market.audit()) == went_through
    saved(deal.send(server))
    assert market.audit() == {deal.key}


def test_a_read_only_database_is_named_and_writing_resumes(server, cluster, site, market, gm):
    def read_only():
        with connection.cursor() as cursor:
            return cursor.execute("SHOW transaction_read_only").fetchone() == ("on",)

    deal = market.pay(0)
    server.complaints()

    with cluster.read_only():
        # PostgreSQL tells its sessions one by one.
        until(lambda: read_only() and market.pay(0, 10**6).send(server).status == 503)
        assert "Not saved: the server’s database is read-only." in words(deal.send(server))
        assert "Sorrel" in site.open(gm, "party").update()

    until(lambda: not read_only() and deal.send(server).status == 200)
    assert market.audit() == {deal.key}
    assert server.complaints().count("the database is read-only") == 1
