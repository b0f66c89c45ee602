import pytest

from rules.mouseguard.patrol import winter
from rules.mouseguard.patrol.weather import Season
from rules.mouseguard.patrol.year import Boon, Wintering, Year
from rules.mouseguard.ranks import Rank
from rules.mouseguard.ratings import Rating
from rules.mouseguard.skills import Ability
from rules.outcomes import Refusal
from tests.support.mouseguard.factories import GuardFactory

WINTER, _ = winter.begin(Year(season=Season.WINTER), ["sorrel"])


def test_a_winter_session_waits_for_winter():
    with pytest.raises(Refusal, match="must wait for winter"):
        winter.begin(Year(), ["sorrel"])
    with pytest.raises(Refusal, match="only in a winter session"):
        winter.grow(Year(), "sorrel", GuardFactory(), Boon.WISE, "Ice-wise")


def test_each_winter_is_counted_and_offers_everything_afresh():
    year = Year(season=Season.WINTER, wintering=(Wintering("sorrel", 2, (Boon.WISE,)),))

    assert winter.begin(year, ["sorrel"])[0].wintering == (Wintering("sorrel", 3),)


def test_a_mouse_gains_a_wise_a_trait_and_a_level_once_each():
    year, guard = WINTER, GuardFactory()
    for boon, name in zip(Boon, ["Ice-wise", "Scarred", "Bold"], strict=False):
        (year, guard), _ = winter.grow(year, "sorrel", guard, boon, name)

    assert guard.wises[-1].name == "Ice-wise"
    assert (guard.trait("Scarred").level, guard.trait("Bold").level) == (1, 2)
    with pytest.raises(Refusal, match="already had that"):
        winter.grow(year, "sorrel", guard, Boon.WISE, "Mud-wise")


def test_promotion_raises_resources_or_circles_and_clears_its_marks():
    guard = GuardFactory(ratings__circles=Rating(3, 2, 1))

    (_, guard), _ = winter.promote(WINTER, "sorrel", guard, Ability.CIRCLES)

    assert (guard.rank, guard.record("circles")) == (Rank.PATROL_LEADER, Rating(4))


def test_a_captain_cannot_be_promoted():
    with pytest.raises(Refusal, match="no rank above"):
        winter.promote(WINTER, "sorrel", GuardFactory(rank=Rank.GUARD_CAPTAIN), Ability.CIRCLES)
