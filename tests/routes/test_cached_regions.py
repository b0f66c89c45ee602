"""A region from the cache must never differ from one that is drawn afresh."""

from itertools import product
from unittest.mock import patch

import pytest

from campaigns.live import cache
from campaigns.live.hub import hub
from campaigns.live.updates import draw
from campaigns.state import current_state
from tests.support.routes.game_world import GameWorld
from tests.support.routes.route import NEVER, in_every_game
from tests.support.stored import rolled_back


@pytest.fixture
def everything(world, regions):
    """Every region, for the GM and for a player. Only a few have use for a subject."""
    seats = [world.gm.seat, world.owner.seat]
    if isinstance(world, GameWorld):
        return list(product(seats, regions))
    sheets = [f"sheet:{world.parts[part]}" for part in ("fallen", "follower")]
    with_subjects = ("sheet", "asked", "fightbar", "clock", "lore", "page")
    addresses = [at for at in regions if ":" not in at or at.startswith(with_subjects)]
    addresses = [at for at in addresses if not at.startswith("clock:") or at == "clock:full"]
    return list(product(seats, addresses + sheets))


@in_every_game
def test_after_every_kind_of_action(world, everything):
    campaign_id = world.gm.seat.campaign_id

    def drawn(loaded=None):
        with current_state(campaign_id, loaded) as state:
            return {(seat.name, at): draw(state, seat, at) for seat, at in everything}

    for route in [route for route in world.routes if route.post != NEVER]:
        with rolled_back(), patch.object(hub, "lend") as lend:
            world.clear_the_way(route)
            drawn()
            lend.reset_mock()
            if world.perform(route).status_code == 200:
                # As the push would, from the state that the reply used.
                cached = drawn(*lend.call_args.args if lend.called else ())
                with patch.object(cache, "_kept", {}):
                    assert cached == drawn(), route.name
