"""Creatures' reaction and morale rolls."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from rules.dice import Dice
from rules.mausritter.fights.foes import Fate, Foe, Shock, fate_events
from rules.mausritter.inventory import Inventory
from rules.mausritter.saves import save
from rules.mausritter.scores import Stat
from rules.mausritter.swords import cursed_sword
from rules.outcomes import Event, Outcome, in_secret
from rules.tables import Table

REACTIONS = Table(
    "Reaction",
    2,
    6,
    {
        (2, 2): "Hostile. What did the mice do to enrage them?",
        (3, 5): "Unfriendly. What would smooth their fur?",
        (6, 8): "Unsure. What would tip them the party’s way?",
        (9, 11): "Talkative. What have they to swap?",
        (12, 12): "Helpful. What good turn can they do?",
    },
)


@dataclass(frozen=True)
class ReactionRolled(Event):
    kind = "reaction_rolled"

    faces: tuple[int, ...]
    cursed_by: str
    reaction: str


def react(party: Iterable[Inventory], dice: Dice) -> Outcome[str]:
    """The curse of ill favour takes 1 off the roll, however many of the party's swords have it."""
    sword = next(filter(None, (cursed_sword(held, "ill-favour") for held in party)), None)
    faces = REACTIONS.throw(dice)
    reaction = REACTIONS.at(sum(faces) - bool(sword))
    cursed_by = sword.name if sword else ""
    rolled = ReactionRolled(faces=faces, cursed_by=cursed_by, reaction=reaction)
    return reaction, in_secret(rolled)


def shaken(foe: Foe, shock: Shock) -> Foe:
    """Make a morale roll due. If one is due already, it keeps its first cause."""
    return replace(foe, shock=foe.shock or shock) if foe.is_up else foe


def must_roll(foe: Foe) -> bool:
    return bool(foe.shock) and foe.fate in (Fate.UP, Fate.DOWN)


def roll_morale(foe: Foe, dice: Dice) -> Outcome[Foe]:
    """A creature that fails flees if it can, and otherwise surrenders."""
    foe.check_present()
    held, rolled = save(foe.body, Stat.WIL, dice)
    after = replace(foe, shock=Shock.NONE)
    if not held:
        can_run = foe.is_up and foe.current[Stat.DEX]
        after = replace(after, standing=Fate.FLED if can_run else Fate.SURRENDERED)
    return after, [*in_secret(*rolled), *fate_events(foe, after)]
