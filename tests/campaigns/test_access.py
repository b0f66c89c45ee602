from datetime import timedelta

from django.conf import settings
from django.test import Client
from django.utils import timezone

from tests.support.stored import nothing_changes

COOKIE = settings.SESSION_COOKIE_NAME


def test_the_cookie_is_renewed_for_a_year_once_a_day(table, player, monkeypatch):
    assert COOKIE not in player.open("party", table.slug).cookies
    tomorrow = timezone.now() + timedelta(days=1)
    monkeypatch.setattr(timezone, "now", lambda: tomorrow)
    cookie = player.open("party", table.slug).cookies[COOKIE]
    assert (cookie["max-age"], cookie["httponly"]) == (366 * 24 * 60 * 60, True)
    again = player.open("party", table.slug)
    assert again.status_code == 200
    assert COOKIE not in again.cookies


def test_a_damaged_cookie_is_a_stranger(table, player):
    player.client.cookies[COOKIE] = player.client.cookies[COOKIE].value[:-2]
    assert player.open("party", table.slug).status_code == 404


def test_a_post_without_the_pages_token_is_refused(table, gm):
    strict = Client(enforce_csrf_checks=True)
    strict.cookies = gm.client.cookies
    with nothing_changes():
        assert strict.post(f"/c/{table.slug}/delete/").status_code == 403
