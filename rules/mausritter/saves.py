"""Saves: a d20 at or under the current attribute."""

from dataclasses import dataclass
from enum import StrEnum

from rules.dice import Dice
from rules.mausritter.mouse import Mouse
from rules.mausritter.scores import Stat
from rules.mausritter.swords import cursed_sword, wielded_sword
from rules.outcomes import Event, Outcome


class Edge(StrEnum):
    """What the GM grants or imposes, on top of what the sheet knows."""

    NONE = ""
    ADVANTAGE = "advantage"
    DISADVANTAGE = "disadvantage"


def hindrances(mouse: Mouse, attribute: Stat) -> list[str]:
    """The name of each thing on the sheet that puts this save at Disadvantage."""
    names = [card.name for card in mouse.inventory.conditions if attribute in card.face.hinders]
    if mouse.inventory.encumbered:
        names.append("Encumbered")
    return list(dict.fromkeys(names))


@dataclass(frozen=True)
class SaveRolled(Event):
    kind = "save_rolled"

    who: str
    stat: Stat
    faces: tuple[int, ...]
    # The index in `faces` of the die that counts.
    kept: int
    against: int
    passed: bool
    advantage: bool
    disadvantage: bool
    sources: list[str]
    helped_by: str

    @property
    def face(self) -> int:
        """The die that counts."""
        return self.faces[self.kept]


def save(
    mouse: Mouse, attribute: Stat, dice: Dice, edge: Edge = Edge.NONE, *, critical: bool = False
) -> Outcome[bool]:
    """Roll a save, and say whether it passed."""
    rolled = roll_save(mouse, attribute, dice, edge, critical=critical)
    return rolled.passed, [rolled]


def roll_save(
    mouse: Mouse, attribute: Stat, dice: Dice, edge: Edge = Edge.NONE, *, critical: bool = False
) -> SaveRolled:
    """Some magic swords help or hinder a save against `critical` damage."""
    mouse.check_alive()
    sources = hindrances(mouse, attribute)
    helping = wielded_sword(mouse.inventory, "wrought-iron") if critical else None
    if critical and (cursed := cursed_sword(mouse.inventory, "frailty")):
        sources.append(cursed.name)
    advantage = edge is Edge.ADVANTAGE or helping is not None
    disadvantage = edge is Edge.DISADVANTAGE or bool(sources)
    number = 1 if advantage == disadvantage else 2
    against = mouse.scores[attribute].current
    # No roll can pass against 0, so no die is rolled.
    faces = dice.roll(number, 20, f"{mouse.name}: {attribute.name} save") if against else ()
    kept = faces.index(min(faces) if advantage else max(faces)) if faces else 0
    passed = bool(faces) and faces[kept] <= against
    return SaveRolled(
        who=mouse.name,
        stat=attribute,
        faces=faces,
        kept=kept,
        against=against,
        passed=passed,
        advantage=advantage,
        disadvantage=disadvantage,
        sources=sources,
        helped_by=helping.name if helping else "",
    )
