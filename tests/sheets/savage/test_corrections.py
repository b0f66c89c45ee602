import pytest

from rules.savage.traits import Attribute, Skill
from tests.support.files.campaigns import every_page
from tests.support.reading import filled, saved, words
from tests.support.savage.factories import CharacterFactory
from tests.support.stored import last_entry


@pytest.mark.parametrize("dialog", ["details", "traits", "features", "gear", "adjustments"])
def test_a_dialog_sent_untouched_changes_nothing(table, player, dialog):
    scholar = {"edges": ("scholar", "luck"), "studies": (Skill.LORE, Skill.CRAFT)}
    slug = CharacterFactory(
        player=player, guts=8, hindrances=("loyal",), armour=("cloak",), gear="a\nb", **scholar
    )
    before = table.sheet(slug), last_entry()
    saved(player.submit(f"savage:{dialog}", slug))
    assert (table.sheet(slug), last_entry()) == before


def test_a_correction_leaves_alone_what_changed_meanwhile(table, gm, player):
    slug = CharacterFactory(player=player, guts=6)
    opened = filled(player.get("savage:traits", slug))
    gm.submit("savage:traits", slug, vigor=10, taunt=4)
    said = saved(player.post("savage:traits", slug, **opened | {"guts": "", "boating": 8}))
    assert "Guts: d6 → none" in said
    assert table.sheet(slug).skills == {Skill.TAUNT: 4, Skill.BOATING: 8}
    assert table.sheet(slug).attributes[Attribute.VIGOR] == 10


def test_derived_numbers_follow_edges_gear_and_the_hand(player):
    slug = CharacterFactory(player=player, fighting=8)
    saved(player.submit("savage:features", slug, edges="brawny"))
    saved(player.submit("savage:gear", slug, armour=["heavy-cloak", "chain-coat"]))
    saved(player.submit("savage:adjustments", slug, charisma="-1"))
    assert "Pace 5 Parry 5 Toughness 7(2) Charisma −1" in words(player.open("sheet", slug))


def test_what_people_type_stays_text(table, gm, player):
    slug, text = CharacterFactory(player=player), "<b x>"
    saved(player.submit("savage:weapon", slug, 0, name=text, range=text, notes=text))
    saved(player.submit("savage:details", slug, hometown=text, ally=text))
    saved(player.submit("savage:gear", slug, gear=text))
    saved(gm.submit("savage:add-animals", table.slug, kind="otter", name=text))
    saved(gm.post("savage:deal", table.slug))
    saved(player.roll("3 3", "savage:attack", slug, 0, "fighting", modifier=9))
    saved(player.roll("1 1 1", "savage:roll-damage", slug))
    printed = gm.open("print-sheet", slug).text, gm.open("print-party", table.slug).text
    for page in (every_page(gm), *printed):
        assert "&lt;b x&gt;" in page
        assert text not in page
