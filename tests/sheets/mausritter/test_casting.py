import pytest

from tests.support.reading import buttons, errors, filled, refusal, saved, words
from tests.support.stored import cards, nothing_changes, pips, score

CAST = "mausritter:cast"


def wizard(table, player, spell, **sheet):
    """A mouse with this spell in its paw, and the spell's address."""
    dock = table.add_mouse(player, "Dock", {"main-paw": f"spell-{spell}"}, **sheet)
    return dock, table.card(dock, "main-paw")


def test_a_spell_is_read_out_marked_and_miscast(table, player):
    dock, spell = wizard(table, player, "fireball", WIL=8)
    assert "Cast" in buttons(player.open("sheet", dock.character.slug))
    said = saved(player.roll("2 4 6 3 6", CAST, *spell, power="3"))
    assert "DICE 3, SUM 12" in said
    assert "15 damage to everyone" in said
    assert cards(table, dock) == {"main-paw": "spell-fireball **", "pack-1": "drained"}
    assert score(table, dock, "WIL") == (5, 8)
    assert "2 dice" not in words(player.get(CAST, *spell))


def test_heal_mends_another_players_mouse(table, player, fellow):
    _, spell = wizard(table, player, "heal")
    assert "Nobody in the party needs it" in words(player.get(CAST, *spell))
    rue = table.add_mouse(fellow, "Rue", {"pack-1": "injured"}, STR=(2, 9))
    assert "Rue: STR 2/9, Injured" in words(player.get(CAST, *spell))
    assert "Rue is healed. STR 2 → 7." in saved(player.roll("2 3", CAST, *spell, power="2"))
    assert (score(table, rue, "STR"), cards(table, rue)) == ((7, 9), {})


def test_healing_oneself_keeps_the_dot(table, player):
    dock, spell = wizard(table, player, "heal", STR=(2, 9))
    saved(player.roll("5", CAST, *spell, targets=dock.id))
    assert (score(table, dock, "STR"), cards(table, dock)) == ((7, 9), {"main-paw": "spell-heal *"})


def test_restore_reaches_one_more_than_its_dice(table, player, fellow):
    _, spell = wizard(table, player, "restore")
    places = {"pack-1": "exhausted", "pack-2": "frightened"}
    mice = [table.add_mouse(fellow, name, places) for name in ("Rue", "Fen", "Ivy")]
    targets = [f"{mice[0].id}:exhausted", *(f"{mouse.id}:frightened" for mouse in mice[1:])]
    with nothing_changes():
        reply = player.submit(CAST, *spell, targets=targets)
    assert errors(reply) == {"targets": "At this power the spell reaches 2, not 3."}
    saved(player.roll("1", CAST, *spell, targets=targets[:2]))
    left = [{"pack-2": "frightened"}, {"pack-1": "exhausted"}, places]
    assert [cards(table, mouse) for mouse in mice] == left


def test_a_mouse_at_home_is_out_of_reach(table, player, fellow):
    _, spell = wizard(table, player, "heal")
    rue = table.add_mouse(fellow, "Rue", STR=(2, 9))
    fellow.post("status", rue.character.slug, status="home")
    assert list(errors(player.submit(CAST, *spell, targets=rue.id))) == ["targets"]


def test_the_ghost_beetle_carries_until_it_is_dismissed(table, gm, player, sorrel):
    dock, spell = wizard(table, player, "ghost-beetle")
    saved(player.roll("1", CAST, *spell))
    (beetle,) = table.again(dock).followers
    slug = beetle.character.slug
    saved(player.post("mausritter:move", *table.card(sorrel, "pack-2"), to=beetle.id))
    sheet = player.open("sheet", slug)
    assert (sheet.text.count("data-slot="), sheet.text.count("data-stat=")) == (6, 0)
    assert "+ Ghost beetle" in words(gm.open("party", table.slug))
    assert "Ghost beetle" not in words(gm.get("mausritter:rest-party", table.slug))
    hit = player.submit("mausritter:damage", slug, amount="1")
    assert "Ghost beetle can carry, and nothing else." in refusal(hit)
    player.submit("mausritter:dismiss", slug)
    assert (table.again(dock).followers, cards(table, dock)["pack-1"]) == ([], "torches **")


def test_a_custom_spell_has_its_sums_worked_out(table, player, sorrel):
    zap = {"name": "Zap", "note": "Lasts DICE × 2 Turns.", "recharge": "Sing.", "to": sorrel.id}
    saved(player.submit("mausritter:new-spell", table.slug, **zap))
    spell = table.card(sorrel, "pack-5")
    assert "Zap is not in a paw." in refusal(player.get(CAST, *spell))
    player.post("mausritter:move", *spell, to=sorrel.id, at="off-paw")
    assert "Lasts 4 Turns." in saved(player.roll("1 4", CAST, *spell, power="2"))
    assert "Sing." in words(player.get("mausritter:recharge", *spell))


def test_recharging_heal_costs_blood(table, player):
    dock, spell = wizard(table, player, "heal ***")
    assert "Recharge" in buttons(player.get("mausritter:card-more", *spell))
    assert "costs you d6 STR" in words(player.get("mausritter:recharge", *spell))
    assert "Dock recharges Heal." in saved(player.roll("3 1", "mausritter:recharge", *spell))
    assert (score(table, dock, "STR"), cards(table, dock)) == ((6, 9), {"main-paw": "spell-heal"})


def test_a_spell_sells_for_what_the_dice_say(table, player):
    dock, spell = wizard(table, player, "fear *")
    shown = player.get("mausritter:sell", *spell)
    assert (filled(shown)["price"], "fetches d6 × 50p" in words(shown)) == ([""], True)
    assert "Dock sells Fear for 200p." in saved(player.roll("4", "mausritter:sell", *spell))
    assert (cards(table, dock), pips(table, dock)) == ({}, [200])


@pytest.mark.parametrize("spell", ["heal", "restore"])
def test_nobody_is_ticked_while_the_caster_is_hurt_too(table, player, fellow, spell):
    places = {"main-paw": f"spell-{spell}", "pack-1": "exhausted"}
    dock = table.add_mouse(player, "Dock", places, STR=(8, 9))
    table.add_mouse(fellow, "Rue", {"pack-1": "exhausted"}, STR=(2, 9))
    with nothing_changes():
        reply = player.submit(CAST, *table.card(dock, "main-paw"))
    assert errors(reply) == {"targets": "Choose whom it is cast on."}


def test_heal_can_be_cast_on_someone_with_no_sheet(table, player):
    dock, spell = wizard(table, player, "heal", STR=(2, 9))
    saved(player.roll("1", CAST, *spell, targets="other"))
    assert score(table, dock, "STR") == (2, 9)


def test_heal_tends_the_fallen_who_still_need_their_rest(table, gm, player, burr):
    _, spell = wizard(table, player, "heal")
    saved(gm.roll("20", "mausritter:damage", burr.character.slug, amount="8"))
    assert "Burr is tended" in saved(player.roll("3", CAST, *spell))
    gm.post("real-dice", table.slug)
    saved(gm.post("mausritter:next-watch", table.slug))
    mouse = table.again(burr).mouse
    assert (mouse.dead, mouse.footing) == (False, "tended")


def test_a_mouse_that_cannot_move_can_still_read_a_spell(table, player):
    _, spell = wizard(table, player, "fireball", DEX=(0, 9))
    saved(player.roll("1", CAST, *spell))
