"""Every table has the dice that the SRD gives it."""

from importlib import import_module
from pkgutil import iter_modules

from rules.mausritter import lore
from rules.mausritter.lore.encounters import WILDLIFE
from rules.mausritter.lore.seed_table import SEEDS
from rules.tables import Table

# The number of dice, their sides, and how many entries there are.
SRD = {
    (1, 20, 20): "CUSTOMS FEATURES TRADES HAPPENINGS CONSTRUCTIONS EMPTY_ROOMS "
    "APPEARANCES QUIRKS WANTS TIES",
    (1, 12, 12): "STARTS_A STARTS_B ENDS_A ENDS_B SIGN_WORDS SIGN_THINGS DISHES RUINATIONS",
    (1, 10, 10): "INHABITANTS",
    (1, 8, 8): "AIMS OBSTACLES TRAPS",
    (1, 6, 6): "SIZES SECRETS PUZZLES LAIRS PAYMENTS SIGNS SEEDS HOOKS SPRING SUMMER AUTUMN WINTER",
    (1, 6, 5): "ROOM_TYPES POSITIONS",
    (1, 6, 3): "RARITIES TRUTHS",
    (2, 6, 6): "GOVERNANCE",
}
OUR_OWN = {
    (1, 20, 20): "DOINGS TALES",
    (1, 10, 10): "BANDS",
    (1, 6, 6): "ODDITIES",
    (1, 4, 4): "SEASONS",
}


def every_table():
    modules = [import_module(f"{lore.__name__}.{m.name}") for m in iter_modules(lore.__path__)]
    return {n: t for module in modules for n, t in vars(module).items() if isinstance(t, Table)}


def shape(table):
    return table.number, table.sides, len(table.rows)


def test_every_table_has_its_dice_and_its_length():
    listed = [*SRD.items(), *OUR_OWN.items()]
    expected = {name: dice for dice, names in listed for name in names.split()}
    assert {name: shape(table) for name, table in every_table().items()} == expected


def test_the_seeds_are_a_d66_with_no_row_twice():
    assert [shape(inner) for inner in SEEDS.rows.values()] == [(1, 6, 6)] * 6
    assert len({seed for inner in SEEDS.rows.values() for seed in inner.rows.values()}) == 36


def test_only_the_tables_that_repeat_in_the_srd_repeat_here():
    tables = every_table() | WILDLIFE
    repeating = {name for name, t in tables.items() if name != "SEEDS" and _repeats(t)}
    assert repeating == {"STARTS_B", "PAYMENTS"}


def _repeats(table):
    return len(set(table.rows.values())) < len(table.rows)
