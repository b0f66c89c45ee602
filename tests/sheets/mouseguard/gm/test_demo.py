from campaigns.state import CampaignState
from rules.mouseguard.conflicts.teams import Side
from sheets.mouseguard.documents import CONFLICT
from tests.support.cast import Person
from tests.support.reading import saved


def test_the_demo_stops_with_both_scripts_sealed_and_can_be_played_on(db):
    gm = Person()
    gm.client.post("/demo/", {"game": "mouseguard"})
    campaign = gm.seat.campaign

    assert CONFLICT.whole(CampaignState(campaign)).sealed == set(Side)
    assert "Manoeuvre by Teasel" in saved(gm.post("mouseguard:reveal", campaign.slug))
