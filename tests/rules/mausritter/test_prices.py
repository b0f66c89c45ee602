import pytest

from rules.mausritter.prices import GOODS, SERVICES


def test_the_shop_stocks_only_what_the_srd_prices():
    assert list(GOODS) == [
        "Food and light",
        "Weapons",
        "Armour and ammunition",
        "Tools, mouse made",
        "Tools, human made",
        "Clothing",
    ]
    assert all(face.value for faces in GOODS.values() for face in faces)


@pytest.mark.parametrize(
    ("section", "rows", "total"),
    [
        ("Food and light", 6, 325),
        ("Armour and ammunition", 4, 656),
        ("Tools, mouse made", 32, 2004),
        ("Tools, human made", 12, 750),
        ("Clothing", 5, 1310),
    ],
)
def test_goods_add_up_to_the_srds_tables(section, rows, total):
    prices = [face.value for face in GOODS[section]]
    assert (len(prices), sum(prices)) == (rows, total)


def test_all_six_classes_of_weapon_are_sold():
    classes = {(face.kind, face.value) for face in GOODS["Weapons"]}
    assert sorted(price for _, price in classes) == [1, 10, 10, 20, 40, 40]


def test_services_have_the_srds_prices():
    assert {name: [(s.price, s.per) for s in services] for name, services in SERVICES.items()} == {
        "Lodging and food": [(1, "night"), (5, "night"), (2, ""), (2, ""), (50, ""), (100, "")],
        "Transport": [(price, "mouse and hex") for price in (5, 10, 200)],
        "Hired help": [(wage, "day") for wage in (1, 2, 5, 8, 10, 10, 20, 25, 30)],
    }


def test_nothing_in_the_shop_shares_a_key():
    keys = [one.key for table in (GOODS, SERVICES) for rows in table.values() for one in rows]
    assert len(keys) == len(set(keys))
