import pytest

from campaigns.live.regions import Audience, audience_of
from campaigns.models import Role, Seat


def test_only_the_gm_and_the_owner_are_given_control():
    assert {each for each in Audience if each.controls} == {Audience.GM, Audience.OWNER}


@pytest.mark.parametrize(
    ("role", "controls"), [(Role.GM, True), (Role.PLAYER, True), ("onlooker", False)]
)
def test_a_new_kind_of_seat_controls_nothing_until_it_is_named(role, controls):
    assert audience_of(Seat(role=role), owns=True).controls is controls
