"""What is remembered of a region must never differ from drawing it afresh."""

from functools import partial

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from campaigns import registry
from campaigns.live import updates
from campaigns.live.memory import showing
from campaigns.live.scene import Scene
from campaigns.live.updates import draw
from campaigns.models import Campaign
from tests.routes.route import NEVER
from tests.routes.table import ROUTES
from tests.stored import rolled_back


@pytest.fixture
def everything(world, regions):
    """Every region, for the GM and for a player. Only a few have use for a subject."""
    sheets = [f"sheet:{world.parts[part]}" for part in ("fallen", "follower")]
    with_subjects = ("sheet", "asked", "fightbar", "clock", "lore", "page")
    addresses = [at for at in regions if ":" not in at or at.startswith(with_subjects)]
    addresses = [at for at in addresses if not at.startswith("clock:") or at == "clock:full"]
    seats = [world.gm.seat, world.owner.seat]
    return [(seat, address) for seat in seats for address in addresses + sheets]


def drawn(scene, everything):
    return {(seat.name, address): draw(scene, seat, address) for seat, address in everything}


def test_after_every_kind_of_action(world, everything):
    campaign_id = world.gm.seat.campaign_id
    with showing(campaign_id) as scene:
        drawn(scene, everything)

    for route in [route for route in ROUTES if route.post != NEVER]:
        args, data = world.args(route), world.data(route)
        with rolled_back():
            if world.gm.post(route.name, *args, **data).status_code != 200:
                continue
            afresh = drawn(Scene(Campaign.objects.get(pk=campaign_id)), everything)
            with showing(campaign_id) as scene:
                assert drawn(scene, everything) == afresh, route.name


def test_no_region_leaves_a_row_behind_in_what_others_share(world, everything):
    """It would, by following a foreign key, and the next region to use it would not be told."""

    def queries_of(work):
        with CaptureQueriesContext(connection) as asked:
            work()
        return [query["sql"] for query in asked]

    scene = Scene(world.gm.seat.campaign)
    for seat, address in everything:
        name, _, subject = address.partition(":")
        region = registry.region(scene.campaign.game, name)
        if audience := region.audience(scene, seat, subject):
            # This loads what is shared.
            region.context(scene, audience, subject)
            redraw = partial(updates._draw, scene, region, audience, subject)
            first = queries_of(redraw)
            assert queries_of(redraw) == first, address
