import pytest
from django.db import connection

from campaigns.models import Campaign
from tests.support.faults.disks import full_disk
from tests.support.live import cookie_of
from tests.support.reading import filled, saved, words
from tests.support.server import Server
from tests.support.stored import nothing_changes


def assert_said_once(server, line):
    logged = server.complaints()
    assert (logged.count(line), "Traceback" in logged) == (1, False), logged


def test_a_full_disk_is_named_and_reading_goes_on_and_writing_resumes(site, server, market, gm):
    page = site.open(gm)
    page.until_present(gm)
    first, deals = market.pay(0), [market.pay(1, 7), market.hand_on(0, 0)]
    saved(first.send(server))

    with full_disk(server) as cause, nothing_changes():
        for deal in deals * 6:
            reply = deal.send(server)
            assert (reply.status, reply.headers["Wainscot-Outcome"]) == (503, "not-saved")
            assert words(reply).startswith(f"Not saved: {cause}.")
        sheet = server.request(market.mice[0].character.get_absolute_url(), cookie_of(gm))
        assert (sheet.status, b"Needle" in sheet.content) == (200, True)
        assert "Sorrel" in site.open(gm, "party").update()
        assert server.request("/healthz").status == 503

    assert server.request("/healthz").status == 200
    assert_said_once(server, "Nothing can be saved: the disk")
    for deal in deals:
        saved(deal.send(server))
    assert market.audit() == {deal.key for deal in [first, *deals]}
    page.until("Needle")


def test_a_plain_form_keeps_what_was_typed_for_another_try(transactional_db, tmp_path, gm):
    name = 'The "Hollow" <b>Elm</b>'
    with Server(tmp_path) as server:
        with full_disk(server) as cause:
            reply = server.request("/", cookie_of(gm), {"name": name, "action_key": "k"})
        reply.text = reply.content.decode()
        assert f"Not saved: {cause}." in words(reply)
        assert not Campaign.objects.filter(name=name).exists()

        again = {field: value for field, [value] in filled(reply).items()}
        assert [server.request("/", cookie_of(gm), again).status for _ in range(2)] == [302, 302]
    assert Campaign.objects.filter(name=name).count() == 1


@pytest.mark.skipif(connection.vendor != "sqlite", reason="test_postgresql.py has its own")
def test_a_read_only_sqlite_is_named_and_writing_resumes(market, tmp_path, gm):
    deal = market.pay(0)
    with Server(
        tmp_path, DJANGO_SETTINGS_MODULE="tests.support.faults.read_only_settings"
    ) as server:
        (tmp_path / "read-only").touch()
        # Enough to reach every thread's connection.
        for _ in range(20):
            assert "Not saved: the server’s database is read-only." in words(deal.send(server))
        assert server.request(market.table.campaign.get_absolute_url(), cookie_of(gm)).status == 200
        assert server.request("/healthz").status == 503
        assert market.audit() == set()

        (tmp_path / "read-only").unlink()

        saved(deal.send(server))
        assert_said_once(server, "Nothing can be saved: the database is read-only")
    assert market.audit() == {deal.key}
