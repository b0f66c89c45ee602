import pytest

from rules.mausritter.fights import powers
from rules.mausritter.fights.bestiary import BESTIARY
from rules.mausritter.fights.mustering import muster
from rules.outcomes import Refusal
from tests.support.dice import scripted
from tests.support.mausritter.foes import foe, now, variant_of


def line(one):
    attacks = " ".join(f"d{attack.die}:{attack.wounds}" for attack in one.creature.attacks)
    return (*now(one, "HP", "STR", "DEX", "WIL"), one.creature.armour, attacks)


def known(one):
    return [power.name for power in one.powers]


def test_the_eleven_creatures_have_the_srds_numbers_and_six_variants_each():
    assert {key: line(foe(key, dice=(1, 2, 3, 4))) for key in BESTIARY} == {
        "cat": (15, 15, 15, 10, 1, "d6:str d8:str"),
        "centipede": (8, 10, 12, 8, 1, "d6:dex"),
        "crow": (12, 12, 15, 15, 1, "d8:str"),
        "faerie": (6, 10, 15, 15, 0, "d8:str"),
        "frog": (6, 12, 15, 8, 1, "d10:str d6:str"),
        "ghost": (9, 5, 10, 10, 0, "d8:wil"),
        "mouse": (3, 9, 9, 9, 0, "d6:str d6:str"),
        "owl": (15, 15, 15, 15, 1, "d10:str"),
        "rat": (3, 12, 8, 8, 0, "d6:str"),
        "snake": (12, 12, 10, 10, 2, "d8:str"),
        "spider": (6, 8, 15, 10, 1, "d6:dex"),
    }
    assert {species.variants.sides for species in BESTIARY.values()} == {6}


@pytest.mark.parametrize(
    ("key", "variant", "numbers"),
    [
        ("centipede", "Giant", (12, 15, 12, 8, 2, "d6:dex")),
        ("centipede", "Tiger", (8, 10, 12, 8, 1, "d8:dex")),
        ("rat", "Trashknights", (3, 12, 8, 8, 1, "d6:str")),
        ("spider", "Widow", (6, 8, 15, 10, 1, "d10:dex")),
    ],
)
def test_variants_change_numbers(key, variant, numbers):
    assert line(foe(key, variant)) == numbers


def test_variants_bring_immunity_spells_and_powers():
    assert foe("spider", "Ghost").creature.immune
    assert not foe("spider", "Widow").creature.immune
    assert known(foe("snake", "Scroll", dice=(1, 1))) == ["Fireball"]
    assert known(foe("spider", "Blink")) == ["Blink"]


def test_songs_powers_and_spells_are_rolled_and_never_twice():
    assert known(foe("crow", dice=(2, 2, 6))) == ["Song of Sorrow", "Song of Truth"]
    assert known(foe("crow", "Song of Wind", dice=(1,))) == ["Song of Wind", "Song of Dawn"]
    assert known(foe("ghost", dice=(5,))) == ["Rot"]
    assert known(foe("faerie", dice=(1, 2))) == ["Heal"]
    assert known(foe("owl", dice=(8, 8, 8, 8, 2, 2))) == ["Catnip", "Magic Missile"]


def test_powers_are_rerolled_each_on_its_own_table():
    before = (powers.POWERS["dawn"], powers.BLINK, powers.POWERS["spell-heal"])
    with scripted(3, 1, 1) as dice:
        after = powers.reroll(before, dice)
    assert [power.name for power in after] == ["Song of Sight", "Blink", "Fireball"]


@pytest.mark.parametrize(
    ("key", "faces", "effect"),
    [
        ("poltergeist", (4,), 'hurled 24".'),
        ("spell-magic-missile", (6, 5), "takes 13 damage."),
        ("dawn", (), "too fierce to look at."),
    ],
)
def test_using_a_power_works_out_its_numbers(key, faces, effect):
    with scripted(*faces) as dice:
        assert powers.use("It", powers.POWERS[key], 2, dice).effect.endswith(effect)


def test_wolf_spiders_come_in_a_pack_unless_a_number_is_given():
    with scripted(2, 4) as dice:
        assert len(muster(BESTIARY["spider"], dice, roll_variant=True)) == 4
    with scripted() as dice:
        wolf = variant_of("spider", "Wolf")
        assert len(muster(BESTIARY["spider"], dice, number=2, variant=wolf)) == 2


def test_a_gang_shares_one_roll_but_knights_have_one_each():
    with scripted(4, 1, 6) as dice:
        rats = muster(BESTIARY["rat"], dice, number=2, roll_variant=True)
        frogs = muster(BESTIARY["frog"], dice, number=2, roll_variant=True)
    variants = [each.variant.partition(":")[0] for each in (*rats, *frogs)]
    assert variants == ["Trashknights", "Trashknights", "Gwal", "Puc"]


@pytest.mark.parametrize(
    ("beside", "number", "names"),
    [
        (["Owl"], 1, ["Rat"]),
        ([], 2, ["Rat 1", "Rat 2"]),
        (["Rat"], 1, ["Rat 2"]),
        (["Rat 1", "Rat 3"], 2, ["Rat 2", "Rat 4"]),
    ],
)
def test_each_creature_has_a_name_of_its_own(beside, number, names):
    with scripted() as dice:
        assert [
            f.name for f in muster(BESTIARY["rat"], dice, number=number, beside=beside)
        ] == names


def test_a_fight_holds_thirty_creatures():
    with scripted() as dice, pytest.raises(Refusal, match="up to 30"):
        muster(BESTIARY["rat"], dice, number=30, beside=["Owl"])
