import pytest

from tests.support.mausritter.factions import add_faction


@pytest.fixture
def voles(table):
    goals = ("Hold the ford", 4, 0), ("Dam the brook", 2, 0)
    return add_faction(table, "Voles", ["Boats", "Spies", "Songs"], *goals)


@pytest.fixture
def rats(table):
    return add_faction(table, "Rats", ["A gang", "A den"], ("Rob the mill", 3, 0))


@pytest.fixture
def ford(table, voles):
    """The arguments of a route for the voles' first goal."""
    return table.slug, voles.pk, voles.goals.first().pk
