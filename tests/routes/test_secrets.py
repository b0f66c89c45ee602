"""A player's browser gets no secret, by any route or region, whatever the GM does."""

import pytest

from campaigns.live.updates import Watch, compose
from campaigns.state import current_state
from tests.support.routes.route import GM, GM_REFUSED
from tests.support.routes.secrets import MARK, markers, plant
from tests.support.routes.table import ROUTES
from tests.support.stored import last_entry, rolled_back

# What the GM can choose to tell, and all that each of these may give away.
TELLING = {
    "share-page": {"Page-title", "Page-text"},
    "mausritter:reveal-hoard": {"Hoard-name", "Find-name", "Find-note"},
    "mausritter:tell-entry": {"RollTable-entries"},
    "mausritter:arrive-at-lore": {"Lore-name"},
    "mausritter:hex-known": {"Lore-name"},
    "mausritter:hex-enter": {"Lore-name"},
    "mausritter:hex-reveal": {"Hex-landmark", "Hex-note"},
    "mausritter:hex-party": {"Hex-landmark", "Hex-note"},
    "mausritter:hex-travel": {"Hex-landmark", "Hex-note"},
    "hand-over": {"Character-private_notes"},
}


@pytest.fixture
def planted(world):
    return markers(" ".join(plant(world.gm.seat.campaign)))


def pushed(person, regions):
    """What a socket that watched them all would be sent."""
    seat = person.seat
    with current_state(seat.campaign_id) as state:
        return compose(state, seat, Watch(regions, since=0))


def browsed(world, person):
    replies = [person.get(route.name, *world.args(route)) for route in ROUTES]
    hidden = {"party_hex": world.parts["hidden_hex"], "page": world.parts["secret_page"]}
    hidden |= {"spoils": world.parts["hoard"], "spoil": world.parts["find"]}
    replies += [
        person.get(route.name, *world.args(route, **hidden))
        for route in ROUTES
        if hidden.keys() & set(route.args.split())
    ]
    return " ".join(reply.getvalue().decode(errors="replace") for reply in replies)


def test_the_gm_finds_every_marker_and_a_player_none(world, planted, regions):
    assert markers(browsed(world, world.gm) + pushed(world.gm, regions)) == planted
    assert markers(browsed(world, world.fellow) + pushed(world.fellow, regions)) == set()


def test_nothing_that_the_gm_does_or_undoes_lets_one_slip(world, planted, regions):
    watched = tuple(each for each in regions if ":" not in each or world.parts["mouse"] in each)
    for route in (it for it in ROUTES if it.post in (GM, GM_REFUSED) and it.name != "set-role"):
        with rolled_back():
            world.clear_the_way(route)
            world.perform(route)
            seen = pushed(world.fellow, watched)
            world.gm.post("undo", world.parts["table"], last_entry().pk)
            seen += pushed(world.fellow, ())
            assert markers(seen) <= TELLING.get(route.name, set()), route.name


def test_nothing_that_a_player_tries_is_answered_with_one(world, planted):
    for route in ROUTES:
        with rolled_back():
            data = {
                name: value for name, value in world.data(route).items() if MARK not in str(value)
            }
            reply = world.owner.post(route.name, *world.args(route), **data)
            assert markers(reply.text) <= {"Character-private_notes"}, route.name
