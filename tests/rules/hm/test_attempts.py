import pytest

from rules.hm.attempts import Attempt, RollBettered, better_last_roll, pool_for, roll_skill
from rules.hm.bonuses import Bonus
from rules.hm.contenders import Arms
from rules.hm.drives import DriveRefreshed, refresh
from rules.hm.mouse import Drive
from rules.hm.pools import LoggedPart, Part, PoolRolled
from rules.hm.settings import Settings, set_faces
from rules.hm.stats import Skill, Stat
from rules.outcomes import Refusal
from tests.support.dice import scripted
from tests.support.hm.factories import SheetFactory
from tests.support.hm.mice import MAGICAL, USUAL, first

MELEE = Attempt(Skill.MELEE)


def rolled(mouse, attempt, *faces, settings=USUAL):
    with scripted(*faces) as dice:
        return roll_skill(mouse, attempt, settings, dice)


def test_a_pool_is_stat_and_skill_and_succeeds_from_four():
    _, events = rolled(SheetFactory(), MELEE, 3, 4, 6)
    assert first(PoolRolled, events) == PoolRolled(
        who="Teasel",
        what="Melee",
        faces=(3, 4, 6),
        succeeds_from=4,
        parts=(LoggedPart("Athletics", 2, 0), LoggedPart("Melee", 1, 0)),
        successes=2,
    )


def test_the_table_says_which_faces_succeed():
    settings, _ = set_faces(USUAL, 5)
    assert rolled(SheetFactory(), MELEE, 3, 4, 6, settings=settings)[0].last.roll.successes == 1
    assert set_faces(settings, 5) == (Settings(5), [])
    with pytest.raises(Refusal, match="from 2 to 6"):
        set_faces(USUAL, 1)


def test_a_skill_can_go_with_another_stat():
    assert pool_for(SheetFactory(), Attempt(Skill.MELEE, Stat.BRAWN)).dice == 2


def test_a_specialisation_adds_a_die_inside_and_takes_one_outside():
    mouse = SheetFactory(specialisations={Skill.MELEE: "Swords"})
    assert pool_for(mouse, Attempt(Skill.MELEE, specialised=True)).parts[-1] == Part("Swords", 1)
    assert pool_for(mouse, MELEE).parts[-1] == Part("Outside Swords", -1)
    assert pool_for(mouse, Attempt(Skill.TRAVEL)).dice == 2


def test_each_common_bonus_is_a_die_and_counts_once():
    bonuses = (Bonus.WAR_WEAPONS, Bonus.WINTERED, Bonus.WINTERED)
    assert pool_for(SheetFactory(arms=Arms.WAR), Attempt(Skill.MELEE, bonuses=bonuses)).dice == 5


def test_a_pool_of_nine_trades_eight_dice_for_two_successes_and_rolls_one():
    mouse, _ = rolled(SheetFactory(), Attempt(Skill.LORE, traded=8), 2)
    assert (mouse.last.roll.faces, mouse.last.roll.successes) == ((2,), 2)


def test_a_pool_of_no_dice_rolls_none():
    mouse, _ = rolled(SheetFactory(), Attempt(Skill.MELEE, other_dice=-5))
    assert mouse.last.roll.successes == 0


def test_drive_before_the_roll_is_a_die_and_a_success():
    mouse, _ = rolled(SheetFactory(), Attempt(Skill.MELEE, drive=0), 1, 1, 1, 5)
    assert (mouse.last.roll.successes, mouse.drives[0].left) == (2, 1)


def test_drive_after_the_roll_is_only_a_success():
    mouse, events = better_last_roll(rolled(SheetFactory(), MELEE, 1, 1, 5)[0], 1)
    assert first(RollBettered, events).successes == 2
    assert (mouse.last.roll.faces, mouse.drive_left) == ((1, 1, 5), 2)


def test_drive_must_first_make_up_for_lost_successes():
    mouse, _ = rolled(SheetFactory(harm=MAGICAL * 5), MELEE, 1, 1, 5)
    assert better_last_roll(mouse, 0)[0].last.roll.successes == 0


def test_a_new_session_gives_back_drive_but_not_for_an_old_roll():
    mouse, events = refresh(rolled(SheetFactory(), Attempt(Skill.MELEE, drive=0), 1, 1, 1, 1)[0])
    assert (mouse, first(DriveRefreshed, events).regained) == (SheetFactory(), 1)
    assert refresh(mouse) == (mouse, [])
    with pytest.raises(Refusal, match="no roll"):
        better_last_roll(mouse, 0)


@pytest.mark.parametrize(
    ("attempt", "reason"),
    [
        (Attempt(Skill.MELEE, specialised=True), "no specialisation in Melee"),
        (Attempt(Skill.MELEE, bonuses=(Bonus.ARMOURED,)), "Nothing on the sheet earns"),
        (Attempt(Skill.MELEE, bonuses=(Bonus.WINTERED,)), "Nothing on the sheet earns"),
        (Attempt(Skill.MELEE, traded=4), "pool of 3 has too few"),
        (Attempt(Skill.LORE, traded=6), "4 at a time"),
        (Attempt(Skill.LORE, other_dice=11), "at most 10"),
        (Attempt(Skill.LORE, drive=0), "spent until the next session"),
        (Attempt(Skill.LORE, drive=1), "no such Drive"),
    ],
)
def test_what_the_sheet_does_not_allow_is_refused(attempt, reason):
    with pytest.raises(Refusal, match=reason):
        rolled(SheetFactory(drives=(Drive("Glory", 1, 1),), winters=("",)), attempt)
