from itertools import product

from rules.mausritter.hexcrawl.grid import CENTRE
from sheets.mausritter.gm.hexmap.chart import Chart
from sheets.mausritter.gm.hexmap.models import Hex


def test_a_river_runs_to_the_rivers_beside_it(land, table):
    for label in ("5049", "5050", "5150"):
        land.set(label, terrain="river")
    assert Chart(table.campaign, for_gm=True).river(CENTRE) == "M0 -42Q0 0 36 21"


def test_players_see_a_ring_of_the_unknown_round_what_is_revealed(land, table):
    chart = Chart(table.campaign, for_gm=False)
    assert (list(chart.tiles), set(chart.fringe)) == ([CENTRE], set(CENTRE.neighbours))


def test_a_settlement_is_drawn_before_whoever_lives_there(land, table):
    land.pin("5050", "person", "Tansy")
    land.pin("5050", "settlement", "Oakhollow")
    pins = Chart(table.campaign, for_gm=True).pins[CENTRE]
    assert [pin.name for pin in pins] == ["Oakhollow", "Tansy"]


def test_thirty_by_thirty_is_cheap(land, table, gm, django_assert_num_queries):
    campaign = table.campaign
    wood = {"campaign": campaign, "terrain": "forest", "landmark": "Old oak that wears a face"}
    Hex.objects.bulk_create(
        (Hex(column=column, row=row, **wood) for column, row in product(range(-2, 28), repeat=2)),
        ignore_conflicts=True,
    )

    with django_assert_num_queries(2):
        assert len(Chart(campaign, for_gm=True).tiles) == 900
    assert len(land.drawing(gm)) < 300_000


def test_three_rivers_side_by_side_make_no_ring(land, table):
    for label in ("5049", "5050", "5149"):
        land.set(label, terrain="river")
    chart = Chart(table.campaign, for_gm=True)
    assert "36 -21" not in chart.river(CENTRE)
