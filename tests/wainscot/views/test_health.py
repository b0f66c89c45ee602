from concurrent.futures import ThreadPoolExecutor
from threading import Event
from types import SimpleNamespace
from unittest.mock import patch

import pytest
from django.db import OperationalError, connection

from campaigns.models import Campaign
from tests.support.stored import nothing_changes
from tests.support.waiting import PATIENCE
from wainscot.views import health


def test_a_healthy_server_says_so_and_sets_no_cookie_and_keeps_nothing(client, table):
    with nothing_changes():
        response = client.get("/healthz")

    assert (response.status_code, response.text) == (200, "ok\n")
    assert "no-store" in response["Cache-Control"]
    assert not response.cookies


def test_a_server_is_unhealthy_for_as_long_as_it_cannot_write(client, db):
    with patch.object(Campaign, "save", side_effect=OperationalError):
        assert client.get("/healthz").status_code == 503
    assert client.get("/healthz").status_code == 200


@pytest.mark.skipif(connection.vendor != "sqlite", reason="PostgreSQL's disk is out of sight")
def test_a_full_disk_is_unhealthy_even_while_small_changes_fit(client, db):
    with patch.object(health.shutil, "disk_usage", return_value=SimpleNamespace(free=4096)):
        response = client.get("/healthz")

    assert (response.status_code, response.text) == (503, "the server’s disk is full\n")


def test_checks_do_not_queue_behind_one_that_waits(db):
    probe, waiting, close = health.Probe(), Event(), Event()

    def wait():
        waiting.set()
        close.wait(PATIENCE)

    with patch.object(health, "_trial_write", wait), ThreadPoolExecutor() as threads:
        first = threads.submit(probe.fault)
        waiting.wait(PATIENCE)
        assert (probe.fault(), first.done()) == (None, False)
        close.set()
