import pytest

from campaigns import addresses


@pytest.mark.parametrize(
    ("host", "reach"),
    [
        ("localhost:8000", "this-computer"),
        ("mice.localhost", "this-computer"),
        ("127.0.0.1:8000", "this-computer"),
        ("[::1]:8000", "this-computer"),
        ("0.0.0.0:8000", "this-computer"),
        ("192.168.1.20:8000", "network"),
        ("laptop.local", "network"),
        ("laptop", "network"),
        ("mice.example.org", "anywhere"),
    ],
)
def test_how_far_an_address_reaches(rf, host, reach):
    request = rf.get("/", headers={"Host": host})
    assert addresses.shareable(request, "/x/") == (f"http://{host}/x/", reach)


def test_the_lan_address_stands_in_for_localhost_only(rf, monkeypatch):
    monkeypatch.setattr(addresses.lan, "url", "http://192.168.1.20:8000")
    for host, url in [("localhost", "http://192.168.1.20:8000/"), ("laptop", "http://laptop/")]:
        assert addresses.shareable(rf.get("/", headers={"Host": host}), "/") == (url, "network")


def test_the_invite_uses_the_public_address(table, gm, settings):
    settings.WAINSCOT_URL = "https://mice.example.org"
    shown = gm.get("invite", table.slug).text
    assert f'value="https://mice.example.org/join/{table.campaign.invite_token}/"' in shown
    assert 'class="qr"' in shown


def test_an_invite_that_reaches_nobody_says_how_to_get_one(table, gm):
    shown = gm.client.get(f"/c/{table.slug}/invite/", headers={"Host": "localhost"}).text
    assert "--lan" in shown
    assert 'class="qr"' not in shown
