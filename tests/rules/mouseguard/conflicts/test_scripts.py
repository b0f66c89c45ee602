from dataclasses import replace

import pytest

from rules.documents import Format
from rules.mouseguard.conflicts import scripts
from rules.mouseguard.conflicts.conflict import Conflict
from rules.mouseguard.conflicts.teams import Step
from rules.outcomes import Refusal
from tests.support.mouseguard.factories import ConflictFactory
from tests.support.mouseguard.staging import (
    ATTACK,
    DEFEND,
    FEINT,
    MICE,
    OPPOSITION,
    PATROL,
    resolved,
    revealed,
    written,
)

STORED = Format(Conflict)


@pytest.mark.parametrize(
    ("for_gm", "own", "other"), [(1, "defend", "feint"), (0, "feint", "defend")]
)
def test_each_side_sees_its_own_script_and_not_the_others(for_gm, own, other):
    seen = written(ConflictFactory(), [FEINT] * 3, [DEFEND] * 3).seen_by(for_gm)

    assert own in str(STORED.write(seen))
    assert other not in str(STORED.write(seen))


def test_actions_are_revealed_one_at_a_time_and_in_order():
    conflict = written(ConflictFactory(), [ATTACK, DEFEND, FEINT], [DEFEND, FEINT, FEINT])

    conflict, [told] = scripts.reveal(conflict, MICE)

    assert (told.move, told.against) == ("attack", "defend")
    assert conflict.patrol.script == (Step(DEFEND), Step(FEINT))
    with pytest.raises(Refusal, match="must be rolled first"):
        scripts.reveal(conflict, MICE)


def test_nothing_is_revealed_until_both_sides_have_scripted():
    conflict, _ = scripts.write(ConflictFactory(), PATROL, [Step(ATTACK)] * 3)

    with pytest.raises(Refusal, match="Weasel has yet to script"):
        scripts.reveal(conflict, MICE)


@pytest.mark.parametrize("side", [PATROL, OPPOSITION])
def test_a_script_can_change_until_the_first_reveal(side):
    conflict = written(ConflictFactory(), [ATTACK] * 3, [ATTACK] * 3)
    conflict, _ = scripts.write(conflict, side, [Step(DEFEND)] * 3)
    conflict = resolved(scripts.reveal(conflict, MICE)[0], 1, 1)

    with pytest.raises(Refusal, match="the script stands"):
        scripts.write(conflict, side, [Step(FEINT)] * 2)


@pytest.mark.parametrize("steps", [[Step(ATTACK)] * 2, [Step(ATTACK, 1)] * 3])
def test_a_script_is_three_actions_by_the_team(steps):
    with pytest.raises(Refusal):
        scripts.write(ConflictFactory(), PATROL, steps)


def test_after_three_actions_both_sides_script_again():
    conflict = resolved(revealed(ATTACK, ATTACK), 1, 0)
    for _ in range(2):
        conflict = resolved(scripts.reveal(conflict, MICE)[0], 1, 0)

    assert (conflict.exchange, conflict.between_exchanges) == (2, True)
    assert len(revealed(DEFEND, DEFEND, conflict).patrol.plays) == 1


def test_a_side_whose_script_was_left_out_of_a_file_writes_the_rest_again():
    exported = resolved(revealed(ATTACK, ATTACK), 1, 0).seen_by(for_gm=True)
    imported = STORED.read(STORED.write(exported))

    assert imported.sealed == {OPPOSITION}
    conflict, _ = scripts.write(imported, PATROL, [Step(DEFEND)] * 2)
    assert scripts.reveal(conflict, MICE)[0].patrol.play.move is DEFEND


def test_a_conflict_whose_sides_are_out_of_step_is_not_valid():
    with pytest.raises(ValueError, match="out of step"):
        replace(revealed(ATTACK, ATTACK), patrol=ConflictFactory().patrol)
