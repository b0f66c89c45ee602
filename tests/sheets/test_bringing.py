import pytest

from campaigns import registry
from campaigns.lifecycle import purge_campaigns
from campaigns.links import issue_link
from campaigns.models import Deletion
from sheets.characters import purge_characters
from sheets.mausritter import models
from tests.support.cast import by_link
from tests.support.reading import saved, words
from tests.support.routes.game_world import GameWorld
from tests.support.stored import nothing_changes


def bring(person, table, character):
    reply = person.post("bring", table.slug, character=character.slug)
    purge_characters()
    purge_campaigns()
    character.refresh_from_db()
    return reply


@pytest.mark.parametrize("game", [game for game in registry.games if game != "mausritter"])
def test_links_browsers_and_typed_lines_come_along_in_every_game(db, game):
    world = GameWorld(game)
    seat = world.owner.seat
    drifter = world.make(world.owner, "Drifter", solo=True)
    token = issue_link(drifter.owner)
    phone = by_link(token)
    world.owner.post("say", drifter.campaign.slug, text="The key is under the mat")
    bring(world.owner, world.table, drifter)
    assert phone.seat == by_link(token).seat == drifter.owner == seat
    assert drifter.private_notes == "The key is under the mat"
    assert "under the mat" not in world.fellow.open("sheet", drifter.slug).text


def test_a_browser_with_a_seat_of_its_own_there_keeps_it(table, player, fellow):
    seat, drifter = fellow.seat, player.roll_solo("Drifter")
    fellow.post("private-link", issue_link(drifter.owner))
    bring(player, table, drifter)
    assert fellow.seat == seat


def test_a_mouses_link_never_becomes_a_way_to_the_gms_seat(table, gm, player):
    robin = gm.roll_solo("Robin")
    token = issue_link(robin.owner)
    bring(gm, table, robin)
    holder = by_link(token)
    assert (holder.seat, holder.seat.name, holder.seat.is_gm) == (robin.owner, "Robin 2", False)
    assert gm.seat.is_gm


def test_a_gms_mouse_that_nobody_else_can_reach_stays_the_gms(table, gm):
    drifter = gm.roll_solo("Drifter")
    bring(gm, table, drifter)
    assert drifter.owner.is_gm


def test_its_own_cards_join_the_library_if_there_is_room(table, player, monkeypatch):
    drifter = player.roll_solo("Drifter")
    player.submit("mausritter:library-new", drifter.campaign.slug, "item", name="Acorn bomb")
    with monkeypatch.context() as patch, nothing_changes():
        patch.setattr(models, "MOST_IN_THE_LIBRARY", 0)
        assert "no room" in words(player.post("bring", table.slug, character=drifter.slug))
    bring(player, table, drifter)
    assert [face.name for face in table.party.library.values()] == ["Acorn bomb"]


def test_a_card_deleted_before_it_came_is_brought_back_to_the_tables_library(table, gm, player):
    drifter = player.roll_solo("Drifter")
    alone = drifter.campaign.slug
    player.submit("mausritter:library-new", alone, "item", name="Acorn bomb")
    player.post("mausritter:library-remove", alone, models.LibraryCard.objects.get().pk)
    bring(player, table, drifter)

    saved(gm.post("bring-back", table.slug, Deletion.objects.get().pk))

    assert [face.name for face in table.party.library.values()] == ["Acorn bomb"]
