from tests.support.reading import filled, refusal, saved
from tests.support.savage.factories import CharacterFactory
from tests.support.stored import nothing_changes


def test_a_stale_dialog_neither_drops_nor_changes_another_weapon(table, gm, player):
    slug = CharacterFactory(player=player)
    saved(player.submit("savage:add-weapon", slug, weapon="bow"))
    opened = filled(player.get("savage:weapon", slug, 0)) | {"notes": "Chipped"}
    saved(gm.post("savage:drop-weapon", slug, 0, **opened))
    for route in ("savage:weapon", "savage:drop-weapon"):
        with nothing_changes():
            assert "changed meanwhile" in refusal(player.post(route, slug, 0, **opened))
    assert [each.name for each in table.sheet(slug).weapons] == ["Bow"]
