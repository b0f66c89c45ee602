from dataclasses import replace

import pytest

from rules.mausritter.fights import morale
from rules.mausritter.fights.fighters import Surprise, line_up
from rules.mausritter.fights.foes import Fate, Shock
from rules.mausritter.mouse import Footing
from tests.support.dice import scripted
from tests.support.mausritter.builders import inventory, magic_sword, mouse
from tests.support.mausritter.foes import foe, told


@pytest.mark.parametrize(
    ("faces", "swords", "reaction"),
    [
        ((3, 3), 0, "Unsure"),
        ((3, 3), 1, "Unfriendly"),
        ((1, 1), 1, "Hostile"),
        ((3, 4), 2, "Unsure"),
    ],
)
def test_ill_favour_takes_one_off_a_reaction(faces, swords, reaction):
    cursed = [inventory({"pack-1": magic_sword(curse="ill-favour")})] * swords
    with scripted(*faces) as dice:
        rolled, events = morale.react([inventory(), *cursed], dice)
    assert (rolled.partition(".")[0], told(events)) == (reaction, [])


@pytest.mark.parametrize(
    ("standing", "face", "fate"),
    [("up", 8, "up"), ("up", 9, "fled"), ("down", 8, "down"), ("down", 9, "surrendered")],
)
def test_failed_morale_is_flight_or_for_the_fallen_surrender(standing, face, fate):
    rat = replace(foe("rat"), standing=Fate(standing), shock=Shock.CRITICAL)
    with scripted(face) as dice:
        after, events = morale.roll_morale(rat, dice)
    assert (after.fate, morale.must_roll(after)) == (fate, False)
    assert told(events) == ["foe_fate"] * (fate != standing)


def test_dex_saves_set_the_order_and_the_fallen_make_none():
    mice = [mouse(), mouse({"pack-1": "injured"}), replace(mouse(), footing=Footing.DOWN)]
    with scripted(9, 2, 10) as dice:
        fighters, _ = line_up(mice, Surprise.NOBODY, dice)
    assert [fighter.first for fighter in fighters] == [True, False, False]


@pytest.mark.parametrize(("surprise", "first"), [("creatures", True), ("mice", False)])
def test_surprise_sets_the_order_with_no_saves(surprise, first):
    with scripted() as dice:
        (fighter,), _ = line_up([mouse()], Surprise(surprise), dice)
    assert fighter.first is first
