from campaigns.links import issue_link
from tests.support.cast import Person
from tests.support.factories import PlayerFactory
from tests.support.reading import errors, filled, refusal, saved
from tests.support.stored import nothing_changes


def test_a_seat_is_renamed_but_not_to_a_name_in_use(table, player, fellow):
    taken = player.post("rename-seat", table.slug, name="ash")
    assert errors(taken) == {"name": "Someone at this table already has that name."}
    assert "Robin is now ROBIN." in saved(player.post("rename-seat", table.slug, name="ROBIN"))
    assert player.seat.name == "ROBIN"


def test_removal_ends_every_way_in_and_keeps_the_mouse(table, gm, player, sorrel):
    token = issue_link(player.seat)
    assert "Robin no longer has a seat." in saved(
        gm.post("remove-seat", table.slug, player.seat.pk)
    )
    assert player.open("sheet", sorrel.character.slug).status_code == 404
    assert Person().open("private-link", token).status_code == 404
    assert gm.open("sheet", sorrel.character.slug).status_code == 200
    assert PlayerFactory(table=table, name="Robin").seat != sorrel.character.owner


def test_a_player_who_leaves_goes_home(table, player):
    assert player.post("remove-seat", table.slug, player.seat.pk)["HX-Redirect"] == "/"


def test_the_last_gm_neither_leaves_nor_steps_down(table, gm, player):
    with nothing_changes():
        for route in ("remove-seat", "set-role"):
            reply = gm.post(route, table.slug, gm.seat.pk, role="player")
            assert "A table needs a GM. Name another one first." in refusal(reply)


def test_a_gm_who_steps_down_is_answered_as_a_player(table, gm, player):
    assert "The seat of Robin now runs the game." in saved(
        gm.submit("set-role", table.slug, player.seat.pk)
    )
    player.post("say", table.slug, text="The owl lies", secret="on")
    reply = gm.submit("set-role", table.slug, gm.seat.pk)
    assert f'data-viewer="{gm.seat.pk} player"' in reply.text
    assert "The owl lies" not in saved(reply)
    assert (gm.seat.role, player.seat.role) == ("player", "gm")


def test_a_stale_dialog_sent_untouched_keeps_a_newer_name(table, player):
    stale = filled(player.get("rename-seat", table.slug))
    player.submit("rename-seat", table.slug, name="Wren")
    saved(player.post("rename-seat", table.slug, **stale))
    assert player.seat.name == "Wren"
