import pytest

from rules.savage.traits import Skill
from tests.support.reading import filled, refusal, words
from tests.support.stored import nothing_changes


def test_the_page_counts_the_points_and_stores_nothing(table, player):
    picks = {"agility": 6, "shooting": 8, "hindrances": "heroic"}
    with nothing_changes():
        shown = words(player.submit("savage:roll", table.slug, preview=1, **picks))
    assert "Attribute points 4 left of 5" in shown
    assert "Skill points 11 left of 15" in shown
    assert "Hindrance points 2 left of 2" in shown


def test_a_kept_mouse_has_what_was_picked_and_what_is_free(table, player):
    picks = {"fighting": 8, "vigor": 6, "weapon": "spear", "armour": "leather-jacket"}
    player.submit("savage:roll", table.slug, name="Sorrel", craft="Baker", **picks)
    slug = player.seat.characters.get().slug
    sheet = table.sheet(slug)
    assert sheet.skills == {Skill.FIGHTING: 8, Skill.CRAFT: 6, Skill.NOTICE: 6, Skill.STEALTH: 6}
    assert (sheet.edges, sheet.background.craft) == (("guard-mouse",), "Baker")
    assert "Parry 7 Toughness 5(1)" in words(player.open("sheet", slug))


@pytest.mark.parametrize(
    ("picks", "reason"),
    [
        (
            {"agility": "6", "strength": "6", "edges": "acrobat", "hindrances": "heroic"},
            "Acrobat needs Agility d8.",
        ),
        ({"agility": "12", "vigor": "8"}, "you need 2 for attributes, and have 0"),
        ({"hindrances": "tenderpaw", "agility": "12", "edges": "luck"}, "you need 2 for attri"),
    ],
)
def test_an_illegal_build_is_refused_and_nothing_typed_is_lost(table, player, picks, reason):
    typed = picks | {"name": "Sorrel", "ally": "<i>The miller"}
    with nothing_changes():
        reply = player.submit("savage:roll", table.slug, **typed)
    assert reason in refusal(reply)
    assert {name: filled(reply)[name][0] for name in typed} == typed
