import pytest

from rules.savage.harm import Harm
from tests.support.reading import saved
from tests.support.savage.factories import CharacterFactory
from tests.support.stored import last_entry


@pytest.fixture
def weasels(table, gm):
    saved(gm.submit("savage:add-animals", table.slug, count=2))


def undoes(table, entry):
    return "Wainscot-Saved" in table.gm.post("undo", table.slug, entry.pk).headers


def hurt(table, number):
    saved(table.gm.submit("savage:hurt-animal", table.slug, number, amount=7))
    return last_entry()


def test_a_blow_keeps_its_undo_while_others_act(table, gm, player, weasels):
    mouse = CharacterFactory(player=player)
    blow = hurt(table, 1)
    hurt(table, 2)
    saved(gm.post("savage:give-card", table.slug, holder=mouse, card=30))
    saved(gm.post("savage:end-turn", table.slug, 30))
    saved(gm.submit("savage:add-animals", table.slug, kind="otter"))

    assert undoes(table, blow)

    assert [it.harm for it in table.fight.animals] == [Harm(), Harm(shaken=True), Harm()]
    assert table.fight.acted == 30


def test_a_later_blow_on_the_same_animal_blocks_it(table, weasels):
    first, second = hurt(table, 1), hurt(table, 1)

    assert [undoes(table, it) for it in (first, second, first)] == [False, True, True]


def test_a_card_is_not_taken_back_from_under_a_turn(table, gm, weasels):
    saved(gm.post("savage:give-card", table.slug, holder="#1", card=30))
    dealt = last_entry()
    saved(gm.post("savage:end-turn", table.slug, 30))

    assert not undoes(table, dealt)


def test_the_end_of_a_fight_is_not_undone_into_the_next(table, gm, weasels):
    saved(gm.post("savage:end-fight", table.slug))
    ended = last_entry()
    saved(gm.submit("savage:add-animals", table.slug))

    assert not undoes(table, ended)


def test_a_pending_hit_does_not_land_on_the_successor_of_an_undone_animal(table, gm, player):
    mouse = CharacterFactory(player=player, fighting=8)
    saved(gm.submit("savage:add-animals", table.slug))
    added = last_entry()
    saved(player.roll("7 1", "savage:attack", mouse, 0, "fighting"))
    assert undoes(table, added)
    saved(gm.submit("savage:add-animals", table.slug, kind="insect"))

    saved(player.roll("5 5", "savage:roll-damage", mouse))

    assert [it.harm for it in table.fight.animals] == [Harm()]


def test_two_mice_roll_guts_at_one_animal_and_each_keeps_its_undo(table, gm, player):
    first, second = CharacterFactory(player=player), CharacterFactory(player=player, name="Burr")
    saved(gm.submit("savage:add-animals", table.slug, kind="otter"))
    added = last_entry()
    saved(gm.post("savage:face", first, 1))
    guts = last_entry()
    saved(gm.post("savage:face", second, 1))

    assert [undoes(table, it) for it in (added, guts)] == [False, True]
    assert table.fight.animal(1).faced == (second,)
