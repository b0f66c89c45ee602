import pytest
from django.db import connection
from playwright.sync_api import expect

from tests.support.browser.screen import LOST_CONNECTION
from tests.support.faults.cluster import Cluster
from tests.support.server import Server
from tests.support.waiting import logged_until

pytestmark = pytest.mark.skipif(connection.vendor != "postgresql", reason="SQLite has no server")


@pytest.fixture(scope="module")
def cluster(django_db_setup, browser):
    with Cluster() as cluster, cluster.as_the_test_database():
        yield cluster


@pytest.fixture(scope="module")
def server(cluster, tmp_path_factory):
    with Server(tmp_path_factory.mktemp("data"), DATABASE_URL=cluster.url()) as server:
        yield server


def test_open_pages_ride_out_a_crash_of_postgresql(screens, server, cluster, sheet, gm_sheet):
    screens.tolerated += [*LOST_CONNECTION, "status of 503"]
    reloads = []
    for screen in (sheet, gm_sheet):
        screen.page.on("load", lambda page: reloads.append(page))

    with cluster.down("immediate"):
        sheet.press("Lose 1 HP")
        expect(sheet.notices).to_contain_text("Not saved: the server cannot reach its database.")
        # This page loses its socket too, and cannot get another yet.
        gm_sheet.page.evaluate("document.dispatchEvent(new Event('resume'))")
        gm_sheet.expect_signal("Reconnecting")

    logged = logged_until(server, "have the database again")
    sheet.press("Lose 1 HP")
    for screen in (sheet, gm_sheet):
        screen.expect_score("hp", 5)
        screen.expect_signal("Live")
    assert reloads == []
    assert "Traceback" not in logged + server.complaints()
