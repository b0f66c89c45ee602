import pytest

from rules.mausritter.factions.resources import can_field_warband, gain, lose
from rules.outcomes import Refusal


def test_a_third_resource_can_field_a_warband():
    before = ["Boats", "Spies"]
    after, _ = gain("Voles", before, "A toll")
    assert (can_field_warband(before), can_field_warband(after)) == (False, True)


def test_a_resource_is_removed_or_changed_in_its_place():
    assert lose("Voles", ["Boats", "Spies"], "Boats")[0] == ["Spies"]
    assert lose("Voles", ["Boats", "Spies"], "Boats", "A raft")[0] == ["A raft", "Spies"]


def test_resources_are_distinct_and_limited():
    with pytest.raises(Refusal, match="Boats is among its resources already"):
        gain("Voles", ["Boats"], "Boats")
    with pytest.raises(Refusal, match="up to 12"):
        gain("Voles", list("abcdefghijkl"), "m")
