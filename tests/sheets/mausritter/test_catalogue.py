from rules.mausritter.cards import Cure, Face, Kind
from rules.mausritter.catalogue import CATALOGUE
from rules.mausritter.slots import TALL
from tests.support.mausritter.builders import card_at
from tests.support.mausritter.factories import MouseFactory
from tests.support.reading import errors, filled, refusal, saved
from tests.support.stored import cards, held, nothing_changes, rolled_back

ADD = "mausritter:catalogue"


def face_at(table, member, place):
    return card_at(held(table, member), place).face


def test_every_catalogue_card_is_stored_as_printed(table, gm, burr):
    for key, face in CATALOGUE.items():
        with rolled_back():
            assert face.name in saved(gm.post(ADD, table.slug, to=burr.id, key=key))
            assert face_at(table, burr, "pack-1") == face


def test_a_mouse_at_home_adds_cards_from_its_own_sheet(table, fellow, burr):
    fellow.post("status", burr.character.slug, status="home")
    form = filled(fellow.get(ADD, table.slug, to=burr.id))
    assert "All mice" not in fellow.get("mausritter:new-item", table.slug, **form).text
    assert "Burr gains Net." in saved(fellow.post(ADD, table.slug, **form, key="net"))


def test_the_gm_gives_a_card_to_some(table, gm, player, sorrel, burr):
    dock = MouseFactory(table=table, player=player, name="Dock")
    form = filled(gm.get(ADD, table.slug, choose="")) | {"key": "hungry"}
    assert "All mice" in refusal(gm.post(ADD, table.slug, **form))
    reply = gm.post(ADD, table.slug, **form | {"to": [burr.id, dock.id, dock.id]})
    assert "Burr is now Hungry. Dock is now Hungry." in saved(reply)
    assert [len(held(table, member).conditions) for member in (sorrel, burr, dock)] == [0, 1, 1]


def test_one_recipient_that_cannot_have_it_stops_it_for_all(table, gm, player, sorrel, burr):
    with nothing_changes():
        reply = gm.post(ADD, table.slug, to=[burr.id, table.party.stash.id], key="hungry")
        assert "Only a creature can have a condition." in refusal(reply)
        assert player.post(ADD, table.slug, to=[sorrel.id, burr.id], key="net").status_code == 403


def test_a_custom_item_is_named_for_what_was_searched(table, fellow, burr):
    form = filled(fellow.get("mausritter:new-item", table.slug, to=burr.id, search="Hatpin"))
    form |= {"kind": "heavy-weapon", "damage": "12", "dots": "0", "value": "1,200", "note": "Bent"}
    small = fellow.post("mausritter:new-item", table.slug, **form | {"drawing": "needle"})
    assert errors(small) == {"shape": "Heavy weapons and armour take two slots."}
    saved(fellow.post("mausritter:new-item", table.slug, **filled(small) | {"shape": "1x2"}))
    hatpin = Face("", "Hatpin", Kind.HEAVY_WEAPON, "needle", 1200, TALL, 0, 12, note="Bent")
    assert face_at(table, burr, "pack-1") == hatpin


def test_a_custom_condition_hinders_and_is_cleared(table, fellow, burr):
    typed = {"to": burr.id, "name": "", "hinders": ["wil", "dex"], "cure": "story"}
    nameless = fellow.submit("mausritter:new-condition", table.slug, **typed)
    saved(fellow.post("mausritter:new-condition", table.slug, **filled(nameless) | {"name": "Wet"}))
    wet = face_at(table, burr, "pack-1")
    assert (wet.hinders, wet.cure) == (("dex", "wil"), Cure.STORY)
    assert "Disadvantage: Wet" in saved(fellow.post("mausritter:save", burr.character.slug, "dex"))
    card = table.card(burr, "pack-1")
    assert "stays until it clears" in refusal(fellow.post("mausritter:discard", *card))
    assert "Burr is no longer Wet" in saved(fellow.post("mausritter:clear", *card))
    assert cards(table, burr) == {"main-paw": "axe"}
