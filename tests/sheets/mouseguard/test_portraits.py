from sheets.mouseguard.portraits import portrait_of
from tests.support.mouseguard.factories import GuardFactory


def test_a_mouse_is_drawn_with_what_is_known_of_its_cloak_and_weapon(db, client):
    address = portrait_of(GuardFactory(cloak="Faded blue", weapon="Grandmother’s ladle"))
    assert address.endswith("/brown/blue/none.svg")
    assert client.get(address)["Content-Type"] == "image/svg+xml"
    assert client.get(address.replace("blue", "plaid")).status_code == 404
