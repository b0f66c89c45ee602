"""What is remembered of a region must never differ from drawing it afresh."""

from functools import partial
from itertools import product

import pytest
from django.db import connection, transaction
from django.db.models import Max
from django.test.utils import CaptureQueriesContext

from campaigns import registry
from campaigns.live import updates
from campaigns.live.memory import showing
from campaigns.live.updates import draw
from campaigns.models import Campaign
from campaigns.state import CampaignState
from tests.support.routes.game_world import GameWorld
from tests.support.routes.route import NEVER, in_every_game
from tests.support.stored import rows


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


def drawn(state, everything):
    return {(seat.name, address): draw(state, seat, address) for seat, address in everything}


def put_back(stored):
    """Under a version that has never been seen."""
    version = Campaign.objects.aggregate(most=Max("version"))["most"] + 1
    now = rows()
    with transaction.atomic(), connection.cursor() as cursor:
        for table in [table for table in stored if stored[table] != now[table]]:
            cursor.execute(f"DELETE FROM {table}")
            for row in stored[table]:
                cursor.execute(f"INSERT INTO {table} VALUES ({', '.join(['%s'] * len(row))})", row)
        Campaign.objects.update(version=version)


@in_every_game
def test_after_every_kind_of_action(transactional_db, world, everything):
    """Each is really committed, as only then is anything taken on trust, and then put back."""
    campaign_id, start = world.gm.seat.campaign_id, rows()
    for route in [route for route in world.routes if route.post != NEVER]:
        world.clear_the_way(route)
        with showing(campaign_id) as state:
            drawn(state, everything)
        if world.perform(route).status_code == 200:
            afresh = drawn(CampaignState(Campaign.objects.get(pk=campaign_id)), everything)
            with showing(campaign_id) as state:
                assert drawn(state, everything) == afresh, route.name
        if rows() != start:
            put_back(start)


@in_every_game
def test_no_region_leaves_a_row_behind_in_what_others_share(world, everything):
    """It would, by following a foreign key, and the next region to use it would not be told."""

    def queries_of(work):
        with CaptureQueriesContext(connection) as asked:
            work()
        return [query["sql"] for query in asked]

    state = CampaignState(world.gm.seat.campaign)
    for seat, address in everything:
        name, _, subject = address.partition(":")
        region = registry.region(state.campaign.game, name)
        if audience := region.audience(state, seat, subject):
            # This loads what is shared.
            region.context(state, audience, subject)
            redraw = partial(updates._draw, state, region, audience, subject)
            first = queries_of(redraw)
            assert queries_of(redraw) == first, address
