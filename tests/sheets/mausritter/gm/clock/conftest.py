import pytest

from tests.support.mausritter.factories import MouseFactory


@pytest.fixture
def dock(table, player):
    places = {"pack-1": "rations *"}
    return MouseFactory(table=table, player=player, name="Dock", places=places, pips=30, HP=(1, 6))


@pytest.fixture
def set_clock(table, gm):
    """Start it in a settlement, where no encounters are rolled, unless told otherwise."""

    def set_clock(setting="settlement", **time):
        gm.submit("mausritter:set-clock", table.slug, **{"weather_roll": 6} | time)
        gm.submit("mausritter:whereabouts", table.slug, setting=setting)

    return set_clock


@pytest.fixture
def skip(table, gm, set_clock):
    """The first day is free, so two days leave one day's wants."""

    def skip(days=2, provided=""):
        set_clock()
        gm.submit("mausritter:skip-days", table.slug, days=days, provided=provided)

    return skip
