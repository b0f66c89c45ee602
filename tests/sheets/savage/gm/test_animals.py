from rules.savage.harm import Harm
from tests.support.reading import buttons, refusal, saved
from tests.support.savage.factories import CharacterFactory
from tests.support.stored import last_entry, nothing_changes


def test_each_mouse_rolls_guts_once_at_the_sight_of_an_otter(gm, player, bracken, otter):
    CharacterFactory(player=player, name="Burr")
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
