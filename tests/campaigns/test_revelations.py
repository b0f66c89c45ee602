import pytest

from rules.mausritter.catalogue import CATALOGUE
from rules.mausritter.hoards.finds import Find
from sheets.mausritter.gm.lore.models import Lore
from tests.support import journal as writing
from tests.support.factories import PlayerFactory, TableFactory
from tests.support.mausritter.hoards import HoardFactory
from tests.support.mausritter.land import Land
from tests.support.reading import saved, words
from tests.support.stored import last_entry

SECRET = "Owl Hollow"


def a_hex(table):
    land = Land(table)
    land.set("5051", landmark=SECRET, terrain="forest")
    return lambda: land.do("reveal", "5051"), lambda: land.do("hide", "5051")


def a_hex_walked_into(table):
    land = Land(table)
    land.set("5051", landmark=SECRET, terrain="forest")

    def hide():
        saved(land.do("party", "5050"))
        return land.do("hide", "5051")

    return lambda: land.do("party", "5051"), hide


def a_pin(table):
    land = Land(table)
    site = land.pin("5050", "site", SECRET)
    return (
        lambda: land.do("known", "5050", site.pk, on="on"),
        lambda: land.do("known", "5050", site.pk),
    )


def a_hoard(table):
    hoard = HoardFactory(table=table, finds=[Find(CATALOGUE["net"], 2)], name=SECRET)
    return (
        lambda: table.gm.post("mausritter:reveal-hoard", table.slug, hoard.pk),
        lambda: table.gm.post("mausritter:hide-hoard", table.slug, hoard.pk),
    )


def a_page(table):
    page = writing.add_page(table.gm, SECRET, secret=True)
    return lambda: writing.do(table.gm, "share", page), lambda: writing.do(table.gm, "hide", page)


each_reveal = pytest.mark.parametrize(
    "prepare", [a_hex, a_hex_walked_into, a_pin, a_hoard, a_page], ids=lambda it: it.__name__
)


def told(table, player):
    return SECRET in words(player.catch_up(table.slug))


@each_reveal
@pytest.mark.parametrize("way", ["undone", "hidden"])
def test_what_is_taken_back_leaves_the_log_the_recap_and_the_file(table, gm, player, prepare, way):
    reveal, hide = prepare(table)
    saved(gm.post("start-session", table.slug))
    saved(reveal())
    assert told(table, player)
    since = table.campaign.version
    saved(hide() if way == "hidden" else writing.undo(gm))
    assert not told(table, player)
    assert told(table, gm)
    assert SECRET not in player.open("export-campaign", table.slug).getvalue().decode()
    assert SECRET not in writing.end_session(table).text
    # An open page is sent the entry without it, or else the whole log.
    update = player.catch_up(table.slug, since=since).text
    revealing = table.campaign.entries.filter(secret=False, events__icontains=SECRET).earliest("pk")
    assert "data-afresh" in update or f'id="entry-{revealing.pk}"' in update


@each_reveal
def test_undoing_the_hiding_tells_the_players_again(table, gm, player, prepare):
    reveal, hide = prepare(table)
    saved(reveal())
    saved(hide())
    saved(writing.undo(gm))
    assert told(table, player)


def test_a_place_that_is_hidden_takes_its_former_name_with_it(table, player):
    reveal, hide = a_pin(table)
    saved(reveal())
    Lore.objects.update(name="Owl Tree")
    saved(hide())
    assert not told(table, player)


def test_a_hoard_that_was_taken_from_stays_found(table, gm, player, sorrel):
    reveal, hide = a_hoard(table)
    saved(reveal())
    hoard = last_entry().changes[-1]["pk"]
    find = int(last_entry().touches.get(thing__startswith="find:").thing.split(":")[1])
    saved(player.post("mausritter:take-find", table.slug, hoard, find, to=sorrel.id, count=1))
    saved(hide())
    log = words(player.catch_up(table.slug))
    assert f"The party finds treasure: {SECRET}" in log
    assert f"What remains of {SECRET} is left behind" in log


def test_hiding_a_hoard_leaves_another_of_its_name_alone(table, player):
    (reveal_one, _), (reveal_two, hide_two) = a_hoard(table), a_hoard(table)
    for step in (reveal_one, reveal_two, hide_two):
        saved(step())
    assert words(player.catch_up(table.slug)).count(SECRET) == 1


def test_the_creatures_of_a_fight_that_is_undone_are_a_secret_again(table, gm, player, sorrel):
    gm.post("mausritter:start-fight", table.slug, creature="snake", surprise="creatures")
    assert "Snake" in words(player.catch_up(table.slug))
    saved(writing.undo(gm))
    assert "Snake" not in words(player.catch_up(table.slug))


@pytest.mark.parametrize(("game", "adding"), [("savage", "add-animals"), ("hm", "add-foe")])
def test_a_foe_that_is_undone_leaves_the_players_log_in_other_games_too(db, game, adding):
    table = TableFactory(game=game)
    player = PlayerFactory(table=table, name="Robin")
    saved(table.gm.submit(f"{game}:{adding}", table.slug, name=SECRET))
    assert told(table, player)
    saved(writing.undo(table.gm))
    assert not told(table, player)
