import pytest

from rules.savage.fights.deck import FIRST_JOKER
from rules.savage.harm import Harm
from tests.support.reading import buttons, refusal, saved, words
from tests.support.stored import last_entry, nothing_changes


@pytest.fixture
def bracken(table):
    return table.enlist(fighting=8, guts=6)


@pytest.fixture
def otter(table, gm):
    saved(gm.submit("savage:add-animals", table.slug, kind="otter", wild="on"))
    return table.slug, 1


def test_everybody_is_dealt_a_card_even_at_a_table_of_real_dice(table, gm, bracken, otter):
    gm.use_real_dice()
    saved(gm.post("savage:deal", table.slug))
    holders = {(hand.mouse, hand.animal) for hand in table.fight.hands}
    assert holders == {(bracken, None), (None, 1)}
    assert "52 cards in the deck" in words(gm.open("savage:fight", table.slug))


def test_a_player_ends_only_their_own_turn_and_only_once(table, gm, player, bracken, otter):
    gm.post("savage:give-card", table.slug, holder=bracken, card=30)
    gm.post("savage:give-card", table.slug, holder="#1", card=20)
    assert "End turn" in buttons(player.open("sheet", bracken))
    assert "End turn" in buttons(player.open("savage:fight", table.slug))
    saved(player.post("savage:end-turn", table.slug, 30))
    assert "Otter’s turn" in words(player.open("sheet", bracken))
    with nothing_changes():
        assert "That turn is over." in refusal(player.post("savage:end-turn", table.slug, 30))
        assert player.post("savage:end-turn", table.slug, 20).status_code == 403


def test_a_stale_button_does_not_deal_a_second_round(table, gm, bracken):
    saved(gm.post("savage:deal", table.slug, ending=0))
    with nothing_changes():
        assert "dealt again meanwhile" in refusal(gm.post("savage:deal", table.slug, ending=0))


def test_a_real_deck_can_deal_a_second_round(table, gm, bracken, otter):
    def give(holder, card):
        saved(gm.post("savage:give-card", table.slug, holder=holder, card=card))

    give(bracken, FIRST_JOKER)
    give("#1", 20)
    for card in (FIRST_JOKER, 20):
        saved(gm.post("savage:end-turn", table.slug, card))

    give("#1", 40)
    give(bracken, 20)

    assert (table.fight.round, table.fight.cards_left) == (2, 52)
    assert "Otter’s turn" in words(gm.open("sheet", bracken))


def test_a_joker_helps_until_the_fight_ends(table, gm, player, bracken):
    gm.post("savage:give-card", table.slug, holder=bracken, card=FIRST_JOKER)
    assert "Joker +2" in saved(player.post("savage:trait", bracken, "guts"))
    saved(gm.post("savage:end-fight", table.slug))
    assert not table.sheet(bracken).joker


def test_each_mouse_rolls_guts_once_at_the_sight_of_an_otter(table, gm, player, bracken, otter):
    table.enlist(name="Burr")
    assert "Guts −2: Otter" in buttons(player.open("sheet", bracken))
    assert "Fear −2" in saved(player.post("savage:face", bracken, 1))
    saved(gm.post("savage:frighten", *otter))
    assert [each["facts"]["who"] for each in last_entry().events] == ["Burr"]
    assert "Nobody has that Guts roll" in refusal(gm.post("savage:frighten", *otter))


def test_a_blow_lands_on_the_animal_and_one_undo_takes_it_back(table, gm, player, bracken, otter):
    said = saved(player.roll("3 1", "savage:attack", bracken, 0, "fighting"))
    assert "attacks Otter with Fighting: 5 hit" in said
    assert "Size +2 against 5" in said
    saved(player.roll("6 3 4", "savage:roll-damage", bracken))
    assert table.fight.animal(1).harm == Harm(1, True)
    saved(gm.post("undo", table.slug, last_entry().pk))
    assert table.fight.animal(1).harm == Harm()
    assert "Roll damage" in buttons(player.open("sheet", bracken))


def test_an_animal_mauls_a_mouse_who_may_then_soak(table, gm, player, bracken, otter):
    said = saved(gm.roll("6 2 1 1", "savage:maul", *otter))
    assert "Size −2 against 6" in said
    assert table.sheet(bracken).harm == Harm(1, True)
    assert "Soak" in buttons(player.open("sheet", bracken))


def test_the_gms_bennies_soak_and_shake_off_an_animals_harm(table, gm, otter):
    gm.submit("savage:hurt-animal", *otter, amount=17)
    with nothing_changes():
        assert "The GM has no bennies left." in refusal(gm.post("savage:soak-animal", *otter))
    for _ in range(2):
        gm.post("savage:pot", table.slug, by=1)
    assert {"Soak", "Shake it off"} <= buttons(gm.open("savage:fight", table.slug)).keys()
    saved(gm.roll("1 4", "savage:soak-animal", *otter))
    saved(gm.post("savage:shake-off-animal", *otter))
    assert (table.fight.animal(1).harm, table.pot) == (Harm(1), 0)


def test_an_animal_corrected_by_hand_has_nothing_to_soak(table, gm, otter):
    gm.submit("savage:hurt-animal", *otter, amount=17)
    saved(gm.submit("savage:animal", *otter, wounds=1, toughness=11))
    animal = table.fight.animal(1)
    assert (animal.harm, animal.toughness, animal.blow) == (Harm(1, True), 11, None)


def test_an_attack_on_an_animal_that_has_gone_is_refused(gm, player, bracken, otter):
    saved(gm.post("savage:remove-animal", *otter))
    with nothing_changes():
        reply = player.post("savage:attack", bracken, 0, "fighting", animal=1)
    assert "That animal is out of the fight." in refusal(reply)
