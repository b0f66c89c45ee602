import pytest

from rules.mazerats.creation import COMMON_ITEMS
from sheets.mazerats.documents import SHEETS
from tests.support.reading import errors, filled, words
from tests.support.stored import nothing_changes

TYPED = {"name": "Wyn", "profession": "Weaver", "looks": "Tall"}


def test_the_choices_and_the_silver_reach_the_sheet(table, player):
    chosen = {"best": "will", "worst": "strength", "combat_gear": "shield", "face": 4}
    chosen |= {"items": ["rations"], "other_items": "Net, ,Chalk", "talent": "spell-slot"}
    player.roll("6 5 1", "mazerats:roll", table.slug, **TYPED, **chosen)
    sheet = SHEETS.read(player.seat.characters.get())
    assert (sheet.strength, sheet.dexterity, sheet.will, sheet.health) == (1, 2, 3, 2)
    assert [item.name for item in sheet.items] == ["Shield", "Net", "Chalk", "Bare hands"]
    assert (sheet.silver, sheet.supplies.rations, len(sheet.slots), sheet.face) == (12, 3, 1, 4)


@pytest.mark.parametrize(
    ("chosen", "field", "reason"),
    [
        ({"worst": "strength"}, "worst", "cannot also be the worst"),
        ({"items": COMMON_ITEMS[:5], "other_items": "Net, Chalk"}, "items", "and that is 7"),
        ({"profession": ""}, "profession", "Give them a profession"),
        ({"talent": "proficiency", "proficiency": "weaver"}, "proficiency", "already proficient"),
        ({"trade_weapon_name": "Shears"}, "trade_weapon", "what kind of weapon"),
    ],
)
def test_an_illegal_build_is_refused_and_keeps_what_was_typed(table, player, chosen, field, reason):
    with nothing_changes():
        reply = player.submit("mazerats:roll", table.slug, **TYPED | chosen)
    assert reason in errors(reply)[field]
    assert filled(reply)["looks"] == ["Tall"]


def test_items_are_counted_before_there_is_a_name(table, player):
    reply = player.submit("mazerats:roll", table.slug, items="oil", other_items="Net", preview=1)
    assert "4 to go" in words(reply)
