import pytest

from tests.support.mausritter.factions import FactionFactory, GoalFactory


@pytest.fixture
def voles(table):
    resources = ["Boats", "Spies", "Songs"]
    voles = FactionFactory(campaign=table.campaign, name="Voles", resources=resources)
    GoalFactory(faction=voles, name="Hold the ford", needed=4)
    GoalFactory(faction=voles, name="Dam the brook", needed=2)
    return voles


@pytest.fixture
def rats(table):
    rats = FactionFactory(campaign=table.campaign, name="Rats", resources=["A gang", "A den"])
    GoalFactory(faction=rats, name="Rob the mill", needed=3)
    return rats


@pytest.fixture
def ford(table, voles):
    """The arguments of a route for the voles' first goal."""
    return table.slug, voles.pk, voles.goals.first().pk
