from dataclasses import replace

import pytest

from campaigns.models import Deletion
from rules.mausritter.catalogue import CATALOGUE
from sheets.mausritter.gm.factions.models import Faction, Goal
from sheets.mausritter.gm.factions.store import MOST_FACTIONS
from sheets.mausritter.gm.lore.models import Lore, RollTable, Room
from tests.support.mausritter.factories import MouseFactory
from tests.support.reading import refusal, saved, words
from tests.support.routes.world import World
from tests.support.stored import SCREEN, SHEETS, held, last_entry, nothing_changes, rows

DELETING = {
    "delete-lore": "table lore",
    "remove-room": "table lore room",
    "delete-table": "table roll_table",
    "delete-faction": "table faction",
    "delete-goal": "table faction goal",
    "hex-remove": "table hidden_hex",
    "delete-hoard": "table hoard",
    "remove-find": "table hoard find",
    "delete-creature": "table creature",
    "library-remove": "table by_section",
    "abandon": "mouse site",
}


@pytest.fixture
def world(db):
    return World()


def do(world, route, args=None, **data):
    parts = (args or DELETING[route]).split()
    reply = world.gm.post(f"mausritter:{route}", *(world.parts[part] for part in parts), **data)
    assert reply.status_code == 200, words(reply)


def delete(world, route):
    do(world, route)
    return Deletion.objects.latest("pk")


def bring_back(person, deletion):
    return person.post("bring-back", deletion.campaign.slug, deletion.pk)


def listed(person):
    return words(person.get("recently-deleted", person.seat.campaign.slug))


def test_whatever_is_deleted_comes_back_whole(world):
    do(world, "site-encounters", "table lore")
    do(world, "lore-notes", "table lore", base="", text="Damp")
    before = rows((*SHEETS, *SCREEN))
    for route in DELETING:
        deletion = delete(world, route)
        assert rows((*SHEETS, *SCREEN)) != before, route
        assert deletion.name in listed(world.gm)
        assert "is brought back" in saved(bring_back(world.gm, deletion))
        assert rows((*SHEETS, *SCREEN)) == before, route
        assert "no longer in Recently deleted" in refusal(bring_back(world.gm, deletion))


def test_it_comes_back_after_other_changes_and_that_can_be_undone(world):
    deletion = delete(world, "delete-faction")
    do(world, "write-faction", "table", name="Moles", needed=3)
    saved(bring_back(world.gm, deletion))
    assert [each.goals.count() for each in Faction.objects.order_by("pk")] == [2, 0]
    saved(world.gm.post("undo", world.parts["table"], last_entry().pk))
    assert listed(world.gm).count("Voles Faction · 30 days left") == 1


def test_undoing_a_deletion_takes_it_off_the_list(world):
    delete(world, "delete-faction")
    saved(world.gm.post("undo", world.parts["table"], last_entry().pk))
    assert "Voles" not in listed(world.gm)


def test_undoing_the_writing_of_a_table_does_not_lose_it(world):
    do(world, "new-table", "table", name="Smells", entries="Damp\nCat", kind="other")
    saved(world.gm.post("undo", world.parts["table"], last_entry().pk))
    saved(bring_back(world.gm, Deletion.objects.get(name="Smells")))
    assert RollTable.objects.get(name="Smells").entries == ["Damp", "Cat"]


def test_a_part_waits_for_what_it_belonged_to(world):
    goal, faction = delete(world, "delete-goal"), delete(world, "delete-faction")
    with nothing_changes():
        assert "Bring that back first" in refusal(bring_back(world.gm, goal))
    saved(bring_back(world.gm, faction))
    saved(bring_back(world.gm, goal))
    assert Goal.objects.count() == 2


def test_a_room_whose_number_was_taken_gets_the_next(world):
    deletion = delete(world, "remove-room")
    do(world, "add-room", "table lore")
    saved(bring_back(world.gm, deletion))
    assert Room.objects.get(feature="Moss").number == 2


def test_a_place_whose_hex_has_gone_comes_back_unpinned(world):
    do(world, "hex-pin", "table hidden_hex", lore=world.parts["lore"])
    deletion = delete(world, "delete-lore")
    delete(world, "hex-remove")
    saved(bring_back(world.gm, deletion))
    assert Lore.objects.get(pk=world.parts["lore"]).column is None


def test_a_hex_does_not_come_back_on_top_of_another(world):
    deletion = delete(world, "hex-remove")
    do(world, "hex-add", "table hidden_hex", blank="on")
    assert "Another hex now lies at 5051" in refusal(bring_back(world.gm, deletion))


def test_limits_still_hold(world):
    deletion = delete(world, "delete-faction")
    Faction.objects.bulk_create(Faction(campaign=deletion.campaign) for _ in range(MOST_FACTIONS))
    assert "which is the limit" in refusal(bring_back(world.gm, deletion))


def test_players_neither_see_nor_hear_of_the_gms(world):
    deletion = delete(world, "delete-faction")
    assert "Voles" not in words(world.owner.get("recently-deleted", world.parts["table"]))
    assert "Voles" not in refusal(bring_back(world.owner, deletion))
    saved(bring_back(world.gm, deletion))
    assert "Voles" not in words(world.owner.catch_up(world.parts["table"]))


def test_a_player_gets_back_a_card_that_they_wrote_with_its_dots(table, player, fellow):
    locket = replace(CATALOGUE["torches"], name="Locket", note="From mother")
    mouse = MouseFactory(table=table, player=player, places={"pack-1": locket, "pack-2": "net"})
    saved(player.post("mausritter:mark", *table.card(mouse, "pack-1"), dots=1))
    for place in ("pack-1", "pack-2"):
        saved(player.post("mausritter:discard", *table.card(mouse, place)))
    assert "Locket" not in listed(fellow)
    saved(bring_back(player, Deletion.objects.get()))
    (card,) = held(table, mouse).cards
    assert (card.face, card.marked) == (locket, 1)
