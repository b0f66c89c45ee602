from benchmarks.campaign import lived_in
from benchmarks.campaign.planning import plan
from benchmarks.plans import Size
from campaigns.journal.models import Page
from sheets.mausritter.gm.hexmap.models import hexes
from sheets.mausritter.party import Party
from sheets.models import Status


def test_six_full_packs_have_a_past_of_the_size_asked_and_varied_moves_ahead(db):
    campaign = lived_in.seed(Size(entries=100, pages=6, hexes=30)).campaign

    mice = Party(campaign).mice(Status.ACTIVE)
    assert [mouse.inventory.slots_needed for mouse in mice] == [10] * 6
    past = campaign.entries, Page.objects.filter(campaign=campaign), hexes(campaign)
    assert [rows.count() for rows in past] == [100, 6, 30]
    moves = plan(campaign, 200).moves
    assert {move.player for move in moves} == set(range(5))
    assert len({(move.card, move.lands_at) for move in moves}) > 100
