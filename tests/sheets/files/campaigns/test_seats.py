"""After an import, the players come back to their seats."""

from campaigns.models import Knock, Role
from tests.support.cast import Person
from tests.support.files.campaigns import exported, upload


def test_a_player_taps_their_name_and_has_their_mouse_again(gm, sorrel, burr):
    heir, robin = Person(), Person()
    landing = heir.client.get(upload(heir, exported(gm)).url)
    assert "Seats are waiting for <b>Robin, Ash</b>." in landing.text
    campaign = heir.seat.campaign
    assert "I am Robin" in robin.open("join", campaign.invite_token).text
    robin.post("knock", campaign.invite_token, seat=campaign.seats.get(name="Robin").pk)
    heir.post("answer-knock", campaign.slug, Knock.objects.get().pk, on="on")
    assert [mouse.name for mouse in robin.seat.characters.all()] == ["Sorrel"]
    assert "A seat is waiting for <b>Ash</b>." in heir.open("table", campaign.slug).text
    assert "is waiting" not in robin.open("table", campaign.slug).text
    assert "I am Robin" not in Person().open("join", campaign.invite_token).text


def test_a_second_gms_seat_is_not_offered_to_whoever_is_invited(table, gm, player):
    gm.post("set-role", table.slug, player.seat.pk, role=Role.GM)
    upload(heir := Person(), exported(player))
    assert heir.seat.name == "GM"
    assert "Another GM opens" in heir.open("table", heir.seat.campaign.slug).text
    assert "Robin" not in Person().open("join", heir.seat.campaign.invite_token).text


def test_a_log_that_is_all_secret_from_its_author_still_shows(table, player):
    aside = {"kind": "tended", "facts": {"who": "Dock"}, "secret": True}
    for _ in range(41):
        table.campaign.entries.create(seat=player.seat, events=[aside], secret=True, revised=1)
    assert "Show earlier" in player.open("party", table.slug).text
