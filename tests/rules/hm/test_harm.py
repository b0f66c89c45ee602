import pytest

from rules.hm.contenders import MOST_HARM, Harm, Standing
from rules.hm.harm import HarmTaken, get_over_defeat, recover, take_harm
from rules.hm.pools import Part
from rules.outcomes import Refusal
from tests.support.hm.factories import SheetFactory
from tests.support.hm.mice import MAGICAL, ORDINARY, first


@pytest.mark.parametrize(
    ("amount", "left", "standing"),
    [
        (1, 2, Standing.STEADY),
        (2, 1, Standing.WAVERING),
        (3, 0, Standing.MAY_WITHDRAW),
        (4, -1, Standing.DEFEATED),
        (5, -2, Standing.SERIOUSLY_DEFEATED),
        (9, -6, Standing.SERIOUSLY_DEFEATED),
    ],
)
def test_ordinary_harm_defeats_by_degrees(amount, left, standing):
    mouse, _ = take_harm(SheetFactory(), amount)
    assert (mouse.left, mouse.standing, mouse.weariness) == (left, standing, None)


@pytest.mark.parametrize(
    ("amount", "weariness"),
    [
        (2, None),
        (3, Part("Tired", dice=-1)),
        (4, Part("Drained", successes=-1)),
        (5, Part("Drained", successes=-2)),
    ],
)
def test_magical_harm_wearies_and_does_not_defeat(amount, weariness):
    mouse, _ = take_harm(SheetFactory(), amount, Harm.MAGICAL)
    assert (mouse.weariness, mouse.standing) == (weariness, Standing.STEADY)
    assert not mouse.overwhelmed


def test_the_kind_that_brings_determination_low_decides_what_happens():
    spell_last, blow_last = (
        SheetFactory(harm=ORDINARY + MAGICAL * 2),
        SheetFactory(harm=MAGICAL * 2 + ORDINARY),
    )
    assert (spell_last.standing, spell_last.weariness.name) == (Standing.STEADY, "Tired")
    assert (blow_last.standing, blow_last.weariness) == (Standing.MAY_WITHDRAW, None)


def test_an_instant_defeat_must_exceed_the_whole_of_determination():
    assert not take_harm(SheetFactory(harm=ORDINARY * 2), 3)[0].overwhelmed
    mouse, events = take_harm(SheetFactory(), 4)
    assert mouse.overwhelmed
    assert first(HarmTaken, events).instant


def test_an_instant_defeat_outlasts_the_harm():
    mouse, _ = recover(take_harm(SheetFactory(), 4)[0], 9)
    assert (mouse.left, mouse.overwhelmed) == (3, True)
    assert get_over_defeat(mouse)[0] == SheetFactory()


def test_recovery_clears_the_latest_harm_of_a_kind_or_of_either():
    mouse = SheetFactory(harm=MAGICAL + ORDINARY + MAGICAL + ORDINARY)
    assert recover(mouse)[0].harm == MAGICAL + ORDINARY + MAGICAL
    assert recover(mouse, 1, Harm.MAGICAL)[0].harm == MAGICAL + ORDINARY * 2


def test_harm_stops_at_what_a_sheet_holds():
    assert len(take_harm(SheetFactory(), 99)[0].harm) == MOST_HARM


@pytest.mark.parametrize("apply", [recover, get_over_defeat, lambda mouse: take_harm(mouse, 0)])
def test_a_change_of_nothing_is_refused(apply):
    with pytest.raises(Refusal):
        apply(SheetFactory())
