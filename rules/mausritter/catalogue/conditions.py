"""The five conditions."""

from rules.mausritter.cards import Cure, Face, Kind
from rules.mausritter.scores import Stat


def _condition(key: str, cure: Cure, *hinders: Stat, note: str = "") -> Face:
    return Face(
        key, key.title(), Kind.CONDITION, key, dots=0, note=note, hinders=hinders, cure=cure
    )


INJURED = _condition("injured", Cure.FULL_REST, Stat.STR, Stat.DEX)

CONDITIONS = (
    _condition("exhausted", Cure.LONG_REST),
    _condition("frightened", Cure.SHORT_REST, note="Going near the cause takes a WIL save"),
    _condition("hungry", Cure.MEAL),
    INJURED,
    _condition("drained", Cure.FULL_REST, Stat.WIL),
)
