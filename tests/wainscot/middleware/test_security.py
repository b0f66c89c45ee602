"""A real server with an https address, asked as proxies and strangers would ask it."""

from http.client import HTTPConnection

import pytest
from django.core.exceptions import ImproperlyConfigured

from campaigns.links import issue_link
from tests.support import probed
from tests.support.processes import on_linux
from tests.support.server import Server, run_wainscot
from wainscot import environment

URL = "https://mice.example.org"


@pytest.fixture(scope="module")
def server(django_db_setup, tmp_path_factory):
    folder = tmp_path_factory.mktemp("proxied")
    with Server(folder, WAINSCOT_URL=URL, **probed.SETTINGS) as server:
        yield server


def test_the_checks_for_deployment_find_nothing(tmp_path):
    check = ["check", "--deploy", "--fail-level", "WARNING"]
    result = run_wainscot(tmp_path, *check, WAINSCOT_URL=URL, WAINSCOT_SECRET_KEY="")

    assert result.stdout == "System check identified no issues (2 silenced).\n", result.stderr


@pytest.mark.parametrize("headers", [{}, {"X-Forwarded-Proto": "https"}])
def test_browsers_are_told_to_keep_to_https_even_if_the_proxy_says_nothing(server, headers):
    response = server.request("/", headers)

    assert response.status == 200
    assert response.headers["Strict-Transport-Security"] == "max-age=31536000"


def test_what_came_over_plain_http_is_sent_to_https_except_the_health_check(server):
    plain = {"X-Forwarded-Proto": "http"}

    assert server.request("/c/x/?y", plain).headers["Location"] == f"{URL}/c/x/?y"
    assert server.request("/healthz", plain).status == 200


@pytest.mark.parametrize(
    ("host", "origin", "status"),
    [
        ("localhost:8000", "http://localhost:8000", 302),
        ("localhost:8000", "http://localhost:9000", 403),
        ("mice.example.org", "http://mice.example.org", 403),
    ],
)
def test_only_the_hosts_own_browser_may_post_over_plain_http(server, host, origin, status):
    assert server.request("/", {"Host": host, "Origin": origin}, {"name": "Oak"}).status == status


@on_linux
@pytest.mark.parametrize(
    ("peer", "claim", "seen"),
    [
        ("127.0.0.1", "203.0.113.5", "203.0.113.5"),
        ("127.0.0.1", "198.51.100.1, 203.0.113.5", "203.0.113.5"),
        ("127.0.0.1", "", "127.0.0.1"),
        ("127.0.0.7", "203.0.113.5", "127.0.0.7"),
    ],
)
def test_only_a_trusted_proxy_is_believed_and_only_about_its_own_client(server, peer, claim, seen):
    line = HTTPConnection("127.0.0.1", server.port, timeout=30, source_address=(peer, 0))

    assert probed.address_seen(line, {"X-Forwarded-For": claim}) == seen


def test_proxies_are_addresses_or_networks():
    assert environment.proxies("10.0.0.2, fd00::/8") == ["10.0.0.2/32", "fd00::/8"]


@pytest.mark.parametrize("text", ["*", "caddy", "10.0.0.2/8", "10.0.0.2,"])
def test_any_other_list_of_proxies_is_refused(text):
    with pytest.raises(ImproperlyConfigured, match="WAINSCOT_PROXIES must list"):
        environment.proxies(text)


def test_whatever_a_link_answers_is_kept_from_caches_indexes_and_other_sites(client, table, gm):
    invite, private = f"/join/{table.campaign.invite_token}", f"/seat/{issue_link(gm.seat)}"
    paths = [f"{invite}/", f"{invite}/again/", f"{private}/", private, f"{private}/x", "/join/x/"]

    responses = [client.get(path) for path in paths]

    assert [response.status_code for response in responses] == [200, 200, 200, 301, 404, 404]
    for response in responses:
        assert "no-store" in response["Cache-Control"]
        assert "noindex" in response["X-Robots-Tag"]
        assert response["Referrer-Policy"] == "same-origin"
    assert "X-Robots-Tag" not in client.get("/")
