import pytest

from rules.dice import TypedDice
from rules.mausritter.belongings import check_face
from rules.mausritter.hoards import treasures
from rules.mausritter.hoards.rolling import Question, roll_find, roll_hoard


def found(*faces):
    dice = TypedDice(faces)
    find = roll_find(dice)
    assert dice.rolled == list(faces)
    return find


@pytest.mark.parametrize("yeses", range(5))
def test_each_yes_adds_a_d20_to_the_two(yeses):
    dice = TypedDice([20] * (2 + yeses) + [1] * (2 + yeses))
    finds, (rolled,) = roll_hoard("Nest", list(Question)[:yeses], dice)
    assert [find.label for find in finds] == ["5p"] * (2 + yeses)
    assert rolled.secret


def test_pips_come_by_the_box_bag_purse_and_pawful():
    amounts = [found(face, 3).count for face in range(11, 21)]
    assert amounts == [300, 150, 150, 150, 30, 30, 30, 15, 15, 15]
    assert all(found(face, 3).is_pips for face in range(11, 21))


LARGE = [(2, 300), (4, 400), (4, 500), (4, 500), (6, 1000), (4, 1000)]


@pytest.mark.parametrize(
    ("d20", "slots_and_values"),
    [
        (4, [(1, 100), (2, 500), (1, 400), (1, 500), (1, 1000), (2, 1500)]),
        (5, [(1, 200), (1, 200), (1, 300), (1, None), (1, None), (1, None)]),
        (6, LARGE),
        (8, LARGE),
    ],
)
def test_treasures_have_the_sizes_and_values_of_the_srd(d20, slots_and_values):
    faces = [found(d20, d6).face for d6 in range(1, 7)]
    assert [(face.shape.size, face.value) for face in faces] == slots_and_values


@pytest.mark.parametrize(
    ("faces", "label"),
    [
        ((2, 1, 1), "Fireball"),
        ((2, 4, 5), "Ghost Beetle"),
        ((2, 8, 8), "Catnip"),
        ((3, 1), "Ghost lantern"),
        ((3, 6), "Human device"),
        ((9, 1, 4), "Rations × 4"),
        ((10, 2, 1), "Torches"),
        ((9, 3, 7), "Spear"),
        ((9, 4, 5), "Heavy armour"),
        ((9, 5, 13), "Lockpicks"),
        ((9, 6), "Lost mouse"),
    ],
)
def test_each_d20_face_leads_to_its_table_of_finds(faces, label):
    assert found(*faces).label == label


def test_a_magic_sword_is_cursed_on_a_one():
    cursed, clean = found(1, 6, 3, 1, 3).face, found(1, 5, 3, 2).face
    assert (cursed.name, cursed.damage, cursed.curse) == ("Rusty nail", 10, "fury")
    assert (clean.name, clean.damage, clean.curse) == ("Rusty nail", 6, "")


def test_every_trinket_can_be_carried():
    for face in treasures.TRINKETS.rows.values():
        check_face(face)
        assert face.note
