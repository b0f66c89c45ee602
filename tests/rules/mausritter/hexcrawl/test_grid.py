import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules.mausritter.hexcrawl import grid
from rules.mausritter.hexcrawl.grid import CENTRE, FIRST_MAP, REACH, Side, Spot
from rules.outcomes import Refusal

spots = st.builds(Spot, st.integers(-REACH, REACH), st.integers(-REACH, REACH))


def labels(spots):
    return " ".join(spot.label for spot in spots)


def test_a_label_is_the_column_then_the_row():
    assert labels([CENTRE, Spot(1, -1), Spot(-REACH, REACH)]) == "5050 5149 1090"


@given(spots)
def test_a_label_names_one_spot(spot):
    assert grid.labelled(spot.label) == spot


@pytest.mark.parametrize("text", ["", "505", "50500", "0950", "5091", "50-1", "oak"])
def test_other_text_names_no_spot(text):
    assert grid.labelled(text) is None


def test_odd_columns_sit_lower():
    assert labels(CENTRE.neighbours) == "5049 5149 5150 5051 4950 4949"
    assert labels(Spot(-1, 0).neighbours) == "4949 5050 5051 4951 4851 4850"


@given(spots)
def test_a_step_and_its_opposite_lead_back(spot):
    for side, neighbour in enumerate(spot.neighbours):
        assert neighbour.neighbours[(side + 3) % 6] == spot


@pytest.mark.parametrize(
    ("side", "added"),
    [
        (Side.NORTH, "4847 4947 5047 5147 5247"),
        (Side.EAST, "5348 5349 5350 5351 5352"),
        (Side.SOUTH, "4853 4953 5053 5153 5253"),
        (Side.WEST, "4748 4749 4750 4751 4752"),
    ],
)
def test_an_edge_runs_the_length_of_the_map(side, added):
    assert labels(grid.edge(FIRST_MAP, side)) == added


def test_an_edge_follows_a_ragged_map():
    assert labels(grid.edge([*FIRST_MAP, Spot(0, -3)], Side.NORTH)) == "4847 4947 5046 5147 5247"


def test_the_map_stops_at_its_reach():
    corner = [Spot(REACH, REACH)]
    assert labels(grid.fringe(corner)) == "8989 8990 9089"
    with pytest.raises(Refusal, match="at most 40 hexes"):
        grid.edge(corner, Side.EAST)


def test_a_map_of_forty_by_forty_fits_and_no_more():
    grid.require_room(40 * 40)
    with pytest.raises(Refusal, match="at most 1,600 hexes"):
        grid.require_room(40 * 40 + 1)
