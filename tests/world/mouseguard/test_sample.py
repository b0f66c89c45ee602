from campaigns.live.scene import Scene
from rules.mouseguard.conflicts.teams import Side
from tests.cast import Person
from tests.reading import saved
from world.mouseguard.store import CONFLICT


def test_the_demo_stops_with_both_scripts_sealed_and_can_be_played_on(db):
    gm = Person()
    gm.client.post("/demo/", {"game": "mouseguard"})
    campaign = gm.seat.campaign

    assert CONFLICT.whole(Scene(campaign)).sealed == set(Side)
    assert "Manoeuvre by Teasel" in saved(gm.post("mouseguard:reveal", campaign.slug))
