"""Every route, tried by everyone."""

from collections import Counter
from itertools import chain

from django.urls import URLResolver, get_resolver
from django.utils.regex_helper import normalize

from campaigns import registry
from tests.support.cast import Person
from tests.support.routes.game_world import GameWorld
from tests.support.routes.route import (
    GM,
    GM_REFUSED,
    NEVER,
    OWNER,
    OWNER_REFUSED,
    PEOPLE,
    in_every_game,
)
from tests.support.routes.table import ROUTES
from tests.support.routes.world import World
from tests.support.stored import rolled_back, rows


def walk(patterns, prefix="", arguments=0):
    for each in patterns:
        ((_, names),) = normalize(each.pattern.regex.pattern)
        if isinstance(each, URLResolver):
            inner = f"{prefix}{each.namespace}:" if each.namespace else prefix
            yield from walk(each.url_patterns, inner, arguments + len(names))
        else:
            yield f"{prefix}{each.name}", arguments + len(names)


def test_the_table_has_one_row_for_each_route(db):
    others = [GameWorld(game).routes for game in registry.games if game != "mausritter"]
    listed = Counter((route.name, len(route.args.split())) for route in chain(ROUTES, *others))
    routed = Counter(walk(get_resolver().url_patterns))
    unlisted, spare = list(routed - listed), list(listed - routed)
    where = "tests/support/KEY/routes.py, or for Mausritter and shared pages in routes/table.py"
    assert not unlisted, f"Each (name, number of arguments) needs a row in {where}"
    assert not spare, "These rows match no route"


@in_every_game
def test_who_may_get_and_that_it_changes_nothing(world):
    before = rows()
    for route in world.routes:
        replies = [getattr(world, who).get(route.name, *world.args(route)) for who in PEOPLE]
        assert tuple(reply.status_code for reply in replies) == route.get, route.name
        assert rows() == before, route.name


@in_every_game
def test_who_may_post_and_that_a_denial_changes_nothing(world):
    before = rows()
    for route in world.routes:
        args, data = world.args(route), world.data(route)
        for who, expected in zip(PEOPLE, route.post, strict=True):
            with rolled_back():
                reply = getattr(world, who).post(route.name, *args, **data)
                assert reply.status_code == expected, (route.name, who)
                assert expected < 400 or rows() == before, (route.name, who)


def test_what_a_fight_refuses_is_done_once_the_way_is_clear(world):
    refused = [route for route in ROUTES if route.post in (GM_REFUSED, OWNER_REFUSED)]
    for_other_reasons = ("start-session", "upload-picture", "mausritter:map-begin")
    for route in (route for route in refused if route.name not in for_other_reasons):
        with rolled_back():
            world.clear_the_way(route)
            assert world.perform(route).status_code == 200, route.name


@in_every_game
def test_a_preview_shows_no_more_than_a_get_and_changes_nothing(world):
    before = rows()
    for route in world.routes:
        if route.get in (OWNER, GM) and route.post == route.get:
            args, data = world.args(route), world.data(route)
            for who, expected in zip(PEOPLE, route.get, strict=True):
                reply = getattr(world, who).post(route.name, *args, **data, preview=1)
                assert reply.status_code == expected, (route.name, who)
            assert rows() == before, route.name


def test_ids_from_another_campaign_do_nothing(db):
    ours, theirs = World(), World()
    ids = {"solo", *(name for name, part in ours.parts.items() if isinstance(part, int))}
    before = rows()
    for route in ROUTES:
        named = {*route.args.split(), *(str(value)[1:] for value in route.data.values())} & ids
        if route.post == NEVER or route.name == "knock":
            continue
        for chosen in {frozenset(named), *(frozenset([one]) for one in named)} - {frozenset()}:
            swapped = {part: theirs.parts[part] for part in chosen}
            args, data = ours.args(route, **swapped), ours.data(route, **swapped)
            reply = ours.gm.post(route.name, *args, **data)
            assert reply.status_code in (404, 405, 422), (route.name, chosen)
            assert rows() == before, (route.name, chosen)
    assert (
        Person().post("knock", ours.parts["invite"], seat=theirs.parts["seat"]).status_code == 200
    )
    assert rows() == before


@in_every_game
def test_an_id_too_large_for_the_database_is_just_not_found(world):
    for route in world.routes:
        for part in route.args.split():
            if isinstance(world.parts[part], int):
                for ask in (world.gm.get, world.gm.post):
                    reply = ask(route.name, *world.args(route, **{part: 10**30}))
                    assert reply.status_code < 500, (route.name, part)


@in_every_game
def test_a_games_routes_do_not_reach_a_table_of_another(world):
    game = world.gm.seat.campaign.game
    for other in [each for each in registry.games if each != game][:1]:
        theirs = GameWorld(other)
        swapped = {part: theirs.parts[part] for part in ("table", "character", "other")}
        swapped["mouse"] = swapped["character"]
        for route in world.routes:
            if route.name.startswith(f"{game}:") and swapped.keys() & set(route.args.split()):
                for ask in (theirs.gm.get, theirs.gm.post):
                    reply = ask(route.name, *world.args(route, **swapped))
                    assert reply.status_code in (404, 405), route.name
