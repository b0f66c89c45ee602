from dataclasses import replace

import pytest

from rules.hm.attempts import Attempt
from rules.hm.contenders import Arms, Standing
from rules.hm.exchanges import Ending, face, manoeuvre, press, settle
from rules.hm.stats import Skill, Stat
from rules.outcomes import Refusal
from tests.support.dice import scripted
from tests.support.hm.mice import CHARM, MELEE, ORDINARY, RAT, USUAL, cornered, faced


def twisted(bout, *faces, attempt=CHARM):
    with scripted(*faces) as dice:
        return manoeuvre(bout, 0, attempt, USUAL, dice)[0]


def left(bout, ending=Ending.MARGIN):
    settled, _ = settle(bout, ending)
    assert settled.contest.exchanges == ()
    return settled.mouse.left, settled.contest.foe(1).left


def test_the_margin_is_the_losers_harm():
    assert left(faced(6, 6, 1, 6, 1, 1)) == (3, 1)
    assert left(faced(6, 1, 1, 6, 6, 6)) == (1, 2)


def test_a_tie_harms_nobody_unless_the_mouse_trades_blows():
    tied = faced(6, 1, 1, 6, 1, 1)
    assert (left(tied), left(tied, Ending.TRADE_BLOWS)) == ((3, 2), (2, 1))


def test_gear_adds_dice_to_either_side():
    bout = faced(*[1] * 8, arms=Arms.WAR, foe=replace(RAT, armoured=True))
    assert (len(bout.exchange.ours.faces), len(bout.exchange.theirs.faces)) == (4, 4)


def test_a_foe_can_be_defeated_at_a_stroke():
    foe = settle(faced(6, 6, 6, 1, 1, 1))[0].contest.foe(1)
    assert (foe.standing, foe.overwhelmed) == (Standing.DEFEATED, True)


def test_drive_after_the_roll_turns_an_exchange():
    bout, _ = press(faced(6, 1, 1, 6, 1, 1), 0)
    assert (left(bout), bout.mouse.drive_left) == ((3, 1), 2)


def test_a_desperate_manoeuvre_that_works_escapes_the_harm_and_harms_or_aids():
    assert cornered().may_manoeuvre
    bout = twisted(cornered(), 6, 6, 6, 1, 1)
    assert (left(bout), left(bout, Ending.AID), bout.mouse.drive_left) == ((3, 1), (3, 2), 2)


@pytest.mark.parametrize("faces", [(6, 1, 6, 1, 1), (1, 1, 6, 1, 1)])
def test_one_that_ties_or_fails_takes_the_first_harm(faces):
    bout = twisted(cornered(), *faces)
    assert (left(bout), bout.endings, bout.may_manoeuvre) == ((0, 2), (Ending.MARGIN,), False)


def test_a_mouse_at_nought_can_be_made_to_go_on():
    assert faced(*[1] * 6, harm=ORDINARY * 3).exchange.margin == 0


@pytest.mark.parametrize(
    ("apply", "reason"),
    [
        (lambda: twisted(faced(6, 1, 1, 6, 6, 6)), "not about to defeat"),
        (lambda: twisted(cornered(), attempt=Attempt(Skill.TRAVEL)), "different stat and skill"),
        (lambda: twisted(cornered(), attempt=Attempt(Skill.MELEE, Stat.BRAWN)), "different stat"),
        (lambda: twisted(twisted(cornered(), *[1] * 5), attempt=MELEE), "one desperate"),
        (lambda: twisted(faced(1, 1, 1, 6, 6, 6, drives=())), "no Drive left"),
        (lambda: face(cornered(), 1, MELEE, USUAL, None), "settle first"),
        (lambda: faced(harm=ORDINARY * 4), "Teasel is defeated"),
        (lambda: faced(foe=replace(RAT, harm=ORDINARY * 3)), "Rat is defeated"),
        (lambda: faced(attempt=Attempt(Skill.LORE, traded=4)), "no minor task"),
        (lambda: settle(cornered(), Ending.AID), "cannot end that way"),
        (lambda: settle(settle(cornered())[0]), "no exchange"),
    ],
)
def test_moves_against_the_rules_are_refused(apply, reason):
    with pytest.raises(Refusal, match=reason):
        apply()
