from campaigns.live.regions import Audience
from campaigns.models import Seat
from tests.support.stored import nothing_changes


def test_only_the_gm_and_the_owner_are_given_control():
    assert {each for each in Audience if each.controls} == {Audience.GM, Audience.OWNER}


def test_a_new_kind_of_seat_sees_and_changes_nothing_until_it_is_named(table, player, sorrel):
    Seat.objects.filter(pk=player.seat.pk).update(role="onlooker")

    with nothing_changes():
        assert player.open("sheet", sorrel.character.slug).status_code == 403
        assert player.open("party", table.slug).status_code == 403
        assert player.post("say", table.slug, text="Hello").status_code == 403
        assert player.post("mausritter:tend", sorrel.character.slug).status_code == 403
