from unittest.mock import patch

import pytest
from django.test import Client
from django.urls import reverse

from campaigns import registry

URL = "https://mice.example.org"


@pytest.fixture(params=["page", "htmx"])
def browser(request, db):
    """`says` checks that the words come in the shape that this kind of request can show."""
    htmx = request.param == "htmx"
    client = Client(
        enforce_csrf_checks=True,
        raise_request_exception=False,
        headers={"HX-Request": "true"} if htmx else {},
    )

    def says(response, status, words):
        assert response.status_code == status
        assert words in response.text
        assert ("<html" not in response.text) == ("Wainscot-Explained" in response) == htmx
        return True

    client.says = says
    return client


@pytest.fixture
def public(settings):
    settings.WAINSCOT_URL = URL
    settings.ALLOWED_HOSTS = ["mice.example.org", "testserver"]
    settings.CSRF_TRUSTED_ORIGINS = [URL]
    settings.CSRF_COOKIE_SECURE = True


def test_an_unknown_address_says_how_to_get_a_seat(browser):
    assert browser.says(browser.get("/nowhere/"), 404, "Ask your GM for the invite link")


def test_a_forbidden_thing_says_why(browser, table, player):
    browser.cookies = player.client.cookies

    response = browser.get(reverse("delete-campaign", args=[table.slug]))

    assert browser.says(response, 403, "Only the GM can do that.")


def test_a_fault_is_owned_up_to_without_its_details(browser):
    with patch.object(registry, "default_game", side_effect=KeyError("innards")):
        response = browser.get("/")

    assert browser.says(response, 500, "Something broke on the server")
    assert "innards" not in response.text


def test_too_large_a_request_is_explained(browser, settings):
    settings.DATA_UPLOAD_MAX_MEMORY_SIZE = 10
    browser.cookies[settings.CSRF_COOKIE_NAME] = "c" * 32

    assert browser.says(browser.post("/", {"name": "x" * 100}), 400, "too long to send")


def test_a_malformed_host_name_is_explained(browser):
    assert browser.says(browser.get("/", headers={"Host": "my_pc"}), 400, "by its IP address")


def test_another_host_than_the_public_one_names_both_fixes(browser, public):
    response = browser.get("/", headers={"Host": "app:8000"})

    assert browser.says(response, 400, f"lives at {URL}, but was asked for as app:8000")
    assert "WAINSCOT_URL" in response.text
    assert "Host header" in response.text


@pytest.mark.parametrize(
    ("origin", "advice"),
    [
        (URL, f"start it with WAINSCOT_URL={URL}"),
        ("null", "Referrer-Policy"),
        ("http://testserver", "needs cookies"),
    ],
)
def test_a_failed_csrf_check_names_its_likely_cause(browser, origin, advice):
    assert browser.says(browser.post("/", headers={"Origin": origin}), 403, advice)


def test_secure_cookies_used_elsewhere_point_to_the_public_url(browser, public):
    response = browser.post("/", headers={"Origin": "http://testserver"})

    assert browser.says(response, 403, f"Open Wainscot at {URL}")


@pytest.mark.parametrize("origin", ["http://mice.example.org", f"{URL}:8443"])
def test_a_public_url_with_the_wrong_scheme_or_port_names_the_right_one(browser, public, origin):
    response = browser.post("/", headers={"Origin": origin, "Host": origin.partition("//")[2]})

    assert browser.says(response, 403, f"start it with WAINSCOT_URL={origin}")
