import pytest

from rules.mausritter.belongings import check_face
from rules.mausritter.catalogue import CATALOGUE, SECTIONS, WEAPONS


def test_every_card_has_a_key_of_its_own():
    faces = [face for section in SECTIONS.values() for face in section]
    assert len({face.key for face in faces}) == len(faces)
    assert not {"", "purse"} & CATALOGUE.keys()


def test_every_card_can_be_gained():
    for face in CATALOGUE.values():
        check_face(face)


@pytest.mark.parametrize(
    ("section", "cards", "total"),
    [("Tools, mouse made", 32, 2004), ("Tools, human made", 12, 750), ("Clothing", 5, 1310)],
)
def test_a_price_list_adds_up_to_the_srds(section, cards, total):
    prices = [face.value for face in SECTIONS[section]]
    assert (len(prices), sum(prices)) == (cards, total)


@pytest.mark.parametrize(
    ("key", "kind", "price", "dots"),
    [
        ("rations", "food", 5, 3),
        ("dried-mushroom", "food", 5, 3),
        ("torches", "light-source", 10, 3),
        ("lantern", "light-source", 50, 3),
        ("electric-lantern", "light-source", 200, 6),
        ("oil", "gear", 10, 3),
        ("batteries", "gear", 50, 3),
        ("arrows", "ammunition", 5, 3),
        ("stones", "ammunition", 1, 3),
        ("iou", "treasure", 20, 0),
    ],
)
def test_supplies_have_their_price_and_dots(key, kind, price, dots):
    face = CATALOGUE[key]
    assert (face.kind, face.value, face.dots) == (kind, price, dots)


def test_weapons_of_a_class_share_their_dice_price_and_shape():
    assert {(w.kind, w.damage, w.two_paw_damage, w.value, w.shape) for w in WEAPONS} == {
        ("improvised", 6, 6, 1, (1, 1)),
        ("light-weapon", 6, 6, 10, (1, 1)),
        ("medium-weapon", 6, 8, 20, (1, 1)),
        ("heavy-weapon", 10, 10, 40, (1, 2)),
        ("light-ranged", 6, 6, 10, (1, 1)),
        ("heavy-ranged", 8, 8, 40, (1, 2)),
    }


@pytest.mark.parametrize(
    ("kind", "keys"),
    [
        ("improvised", "twig rock"),
        ("light-weapon", "needle dagger hatchet"),
        ("medium-weapon", "sword axe staff hammer pickaxe"),
        ("heavy-weapon", "spear trashhook hooklance heavy-hammer"),
        ("light-ranged", "sling light-crossbow"),
        ("heavy-ranged", "bow heavy-crossbow"),
    ],
)
def test_each_weapon_is_in_its_class(kind, keys):
    assert {weapon.key for weapon in WEAPONS if weapon.kind == kind} == set(keys.split())


def test_armour_stops_one_damage():
    assert {f.key: (f.armour, f.value, f.shape) for f in CATALOGUE.values() if f.armour} == {
        "light-armour": (1, 150, (2, 1)),
        "heavy-armour": (1, 500, (1, 2)),
        "lead-coat": (1, 500, (1, 2)),
    }


def test_treasure_comes_in_four_shapes():
    assert [face.shape for face in SECTIONS["Treasure"]] == [(1, 1), (2, 1), (2, 2), (3, 2)]


def test_each_condition_has_its_effect_and_its_cure():
    assert {face.name: (face.hinders, face.cure) for face in SECTIONS["Conditions"]} == {
        "Exhausted": ((), "long"),
        "Frightened": ((), "short"),
        "Hungry": ((), "meal"),
        "Injured": (("str", "dex"), "full"),
        "Drained": (("wil",), "full"),
    }


def test_the_fifteen_spells_are_in_the_order_of_their_dice():
    assert ", ".join(spell.name for spell in SECTIONS["Spells"]) == (
        "Fireball, Heal, Magic Missile, Fear, Darkness, Restore, Be Understood, Ghost Beetle, "
        "Light, Invisible Ring, Knock, Grease, Grow, Invisibility, Catnip"
    )
    assert {(spell.kind, spell.dots) for spell in SECTIONS["Spells"]} == {("spell", 3)}
