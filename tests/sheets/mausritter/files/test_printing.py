from dataclasses import replace

import pytest

from rules.mausritter.catalogue import SECTIONS
from rules.mausritter.mouse import Calling
from rules.mausritter.swords import CURSES
from sheets.mausritter.models import Card, Construction
from sheets.models import Character
from tests.support.mausritter import builders
from tests.support.mausritter.factories import FollowerFactory, MouseFactory
from tests.support.pictures import plain, upload
from tests.support.reading import words

OWN_PAGES = ("print-sheet", "mausritter:print-own-cards")


def sheet(person, member):
    return person.open("print-sheet", member.character.slug)


def tiles(reply):
    return reply.text.count('style="--wide')


def test_the_menus_lead_to_the_pages(table, gm, player, sorrel):
    slug = sorrel.character.slug
    assert f"/sheets/{slug}/print/" in player.get("mausritter:more", slug).text
    menu = gm.get("mausritter:party-more", table.slug).text
    assert f"/c/{table.slug}/print/" in menu
    assert f"/c/{table.slug}/print-cards/" in menu


def test_a_sheet_holds_the_whole_mouse_and_the_credit(table, player, rich, hob):
    Card.objects.filter(key="torches").update(carrier=rich.bank.carrier, at="bank", note="Damp")
    Construction.objects.create(character=rich.character, name="Burrow", poor=2)
    upload(player, rich, plain())
    reply = sheet(player, rich)
    for part in ("Tansy", "Pips 600", "Bank 0 pips Torches", "Burrow Poor room × 2", "CC BY 4.0"):
        assert part in words(reply)
    assert "Torches. Damp" in words(reply)
    assert "STR 9/9 DEX 9/9 WIL 9/9 HP 6/6 Pips 0 Sword (d6/d8)" in words(reply)
    assert table.again(rich).character.picture_url in reply.text


def test_purses_stacked_in_the_overflow_are_counted(table, player):
    slots = ["main-paw", "off-paw", "body-1", "body-2", *(f"pack-{n}" for n in range(1, 7))]
    places = dict.fromkeys([*slots, "overflow"], "purse")
    mouse = MouseFactory(table=table, player=player, name="Dock", places=places, pips=3500)
    for route in OWN_PAGES:
        assert "purse × 3" in words(player.open(route, mouse.character.slug))


def test_private_notes_are_printed_only_for_the_player_and_the_gm(gm, player, fellow, sorrel):
    Character.objects.update(notes="<b>Open</b>", private_notes="Hush")
    pages = [sheet(person, sorrel).text for person in (gm, player, fellow)]
    assert ["Hush" in page for page in pages] == [True, True, False]
    assert all("&lt;b&gt;Open" in page for page in pages)


@pytest.mark.parametrize("route", OWN_PAGES)
def test_a_curse_is_printed_only_once_it_has_shown_itself(table, player, route):
    places = {"main-paw": builders.magic_sword(curse="fury")}
    mouse = MouseFactory(table=table, player=player, name="Dock", places=places)
    assert CURSES["fury"].effect in words(player.open(route, mouse.character.slug))
    Card.objects.update(carrier=mouse.bank.carrier, at="bank")
    page = words(player.open(route, mouse.character.slug))
    assert "Fae blade" in page
    assert "Cursed" not in page


@pytest.mark.parametrize("route", OWN_PAGES)
def test_every_kind_of_character_prints(table, player, sorrel, route):
    phantom = replace(builders.follower({"pack-1": "net"}), calling=Calling.PHANTOM)
    kinds = (builders.follower(), builders.warband(), phantom)
    members = [FollowerFactory(leader=sorrel, follower=each) for each in kinds]
    members += [sorrel, MouseFactory(table=table, player=player, name="Dock", STR=(0, 9))]
    for character in [*(member.character for member in members), player.roll_solo("Drifter")]:
        assert character.name in player.open(route, character.slug).text


def test_a_deleted_mouse_does_not_print(player, sorrel):
    player.post("delete-character", sorrel.character.slug)
    assert sheet(player, sorrel).status_code == 404


def test_own_cards_include_the_followers_and_keep_their_dots(player, rich, hob):
    reply = player.open("mausritter:print-own-cards", rich.character.slug)
    assert tiles(reply) == 4
    assert reply.text.count('<i class="marked">') == 4


def test_the_gm_chooses_from_the_catalogue_and_the_library(table, gm, sorrel):
    gm.post("mausritter:keep-card", *table.card(sorrel, "main-paw"))
    (own,) = table.party.own_cards
    choice = {"whole": "Conditions", "card": [own, "net", "hungry"], "copies": 2}
    assert tiles(gm.open("mausritter:print-cards", table.slug, **choice)) == 2 * (5 + 2)


@pytest.mark.parametrize(
    ("choice", "said"),
    [
        ({}, "Choose some cards"),
        ({"card": "own-999"}, "One of those cards is gone"),
        ({"whole": list(SECTIONS)}, "more than 500 cards"),
    ],
)
def test_a_choice_that_prints_nothing_says_why(table, gm, choice, said):
    reply = gm.open("mausritter:print-cards", table.slug, copies=12, **choice)
    assert (tiles(reply), said in reply.text) == (0, True)


def test_the_party_summary_lists_everyone_and_no_notes(table, gm, sorrel, burr, hob):
    Character.objects.update(notes="Hush", private_notes="Hush")
    gm.post("status", burr.character.slug, status="home")
    table.stock("net")
    page = words(gm.open("print-party", table.slug))
    for part in ("Sorrel Robin", "Needle (d6)", "Hob", "stash 0 pips Net", "retired Burr"):
        assert part in page
    assert "Hush" not in page


def test_a_followers_numbers_and_cards_are_printed_with_its_leader(table, gm, player, sorrel):
    places = {"main-paw": "spell-heal", "body-1": "heavy-armour", "pack-1": "injured"}
    hob = builders.follower(places, pips=37, xp=120).with_needs(days_paid=-2)
    FollowerFactory(leader=sorrel, follower=hob)

    own, party = words(sheet(player, sorrel)), words(gm.open("print-party", table.slug))

    for page in (own, party):
        assert "2 days unpaid" in page
        assert "Armour 1 XP 120 Pips 37" in page
    assert f"Recharge: {builders.FACES['spell-heal'].recharge}" in own
    assert "Injured. Disadvantage on STR & DEX saves Clears: full rest" in own


def test_how_to_lift_a_curse_is_printed_once_it_binds(table, player):
    places = {"main-paw": builders.magic_sword(curse="fury")}
    mouse = MouseFactory(table=table, player=player, name="Dock", places=places)
    assert f"To lift the curse: {CURSES['fury'].lifted_by}" in words(sheet(player, mouse))

    Card.objects.update(carrier=mouse.bank.carrier, at="bank")

    assert CURSES["fury"].lifted_by not in words(sheet(player, mouse))


def test_silver_a_flame_and_being_at_home_are_printed(gm, player, sorrel):
    Card.objects.filter(key="needle").update(silvered=True, carrier=sorrel.bank.carrier, at="bank")
    Card.objects.filter(key="torches").update(lit=True)
    Character.objects.update(status="home")

    page = words(sheet(player, sorrel))

    for part in ("Needle (d6, silvered)", "Lit · 6 Turns", "At home"):
        assert part in page
