"""What a Savage or a Mouse Guard mouse leaves behind when its file takes it to another table."""

from rules.mouseguard import chances
from rules.savage.fights.deck import FIRST_JOKER
from tests.support.factories import PlayerFactory
from tests.support.mouseguard.factories import OutpostFactory
from tests.support.reading import refusal, saved
from tests.support.savage.factories import CharacterFactory, PatrolFactory


def moved(mouse, origin, destination):
    game = origin.campaign.game
    file = origin.gm.open(f"{game}:export", mouse).text
    reply = destination.gm.post(f"{game}:import", destination.slug, text=file)
    return reply["HX-Redirect"].split("/")[-2]


def test_a_savage_mouse_brings_no_joker_and_no_pending_hit(db):
    origin, destination = PatrolFactory.create_batch(2)
    player = PlayerFactory(table=origin, name="Robin")
    for table in (origin, destination):
        saved(table.gm.submit("savage:add-animals", table.slug))
    mouse = CharacterFactory(player=player, fighting=8)
    saved(origin.gm.post("savage:give-card", origin.slug, holder=mouse, card=FIRST_JOKER))
    saved(player.roll("7 1", "savage:attack", mouse, 0, "fighting"))

    arrived = moved(mouse, origin, destination)

    assert not destination.sheet(arrived).joker
    assert "must hit something first" in refusal(destination.gm.post("savage:roll-damage", arrived))


def test_a_guard_brings_no_second_chance(db):
    origin, destination = OutpostFactory(), OutpostFactory()
    saved(origin.press(origin.ash, "quick-test", origin.burr, "scout", faces="1 1 1", obstacle=2))
    assert chances.offers(origin.sheet(origin.burr))

    assert not chances.offers(destination.sheet(moved(origin.burr, origin, destination)))
