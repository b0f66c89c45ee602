"""A mouse's trait rolls, with every modifier that its sheet knows."""

from dataclasses import dataclass, replace

from rules.dice import Dice
from rules.outcomes import Event, Outcome, Refusal
from rules.savage import derived
from rules.savage.mouse import Mouse
from rules.savage.rolls import TARGET, Aim, Modifier, Roll, nonzero, throw
from rules.savage.traits import SOCIAL, Attribute, Derived, Skill, Trait

UNSKILLED = -2
JOKER = 2
SWIMMING = "cant-swim"


@dataclass(frozen=True)
class Situation:
    """What only the table knows about a roll."""

    circumstances: tuple[str, ...] = ()
    modifier: int = 0
    target: int | None = None


PLAIN = Situation()


def known_modifiers(mouse: Mouse, trait: Trait) -> tuple[Modifier, ...]:
    charisma = derived.value(mouse, Derived.CHARISMA) if trait in SOCIAL else 0
    return nonzero(
        Modifier("Unskilled", UNSKILLED * _is_unskilled(mouse, trait)),
        *derived.constant_modifiers(mouse, trait),
        Modifier("Scholar", 2 * (mouse.has("scholar") and trait in mouse.studies)),
        Modifier("Charisma", charisma),
        Modifier("Joker", JOKER * mouse.joker),
        Modifier("Wounds", -wound_penalty(mouse)),
        Modifier("Fatigue", -mouse.fatigue),
    )


def wound_penalty(mouse: Mouse) -> int:
    ignored = 2 if mouse.has("improved-nerves-of-steel") else int(mouse.has("nerves-of-steel"))
    return max(mouse.harm.penalty - ignored, 0)


def circumstances(mouse: Mouse, trait: Trait) -> dict[str, Modifier]:
    """The modifiers that apply to this roll only if the player ticks them, by key."""
    offered = {
        quality.key: Modifier(f"{quality.name}: {bonus.when}", bonus.value)
        for quality in mouse.qualities
        for bonus in quality.bonuses
        if trait in bonus.to and bonus.when
    }
    if trait in SOCIAL:
        offered["weasels"] = Modifier("Dealing with weasels", -4)
    if trait is Skill.HUSBANDRY:
        offered["big-beast"] = Modifier("A beast of Size +3 or more", -2)
    if trait is Skill.ATHLETICS and mouse.has(SWIMMING):
        offered[SWIMMING] = Modifier(
            "Can’t Swim: swimming on a d4", UNSKILLED * (trait in mouse.skills)
        )
    if trait is Attribute.VIGOR and mouse.has("hard-to-kill") and mouse.incapacitated:
        offered["hard-to-kill"] = Modifier("Hard to Kill: staying alive", wound_penalty(mouse))
    return offered


def prepare(mouse: Mouse, trait: Trait, *extra: Modifier, situation: Situation = PLAIN) -> Roll:
    offered = circumstances(mouse, trait)
    chosen = dict.fromkeys(situation.circumstances)
    if not chosen.keys() <= offered.keys():
        raise Refusal(f"That has no bearing on {trait.label}.", about="circumstances")
    modifiers = nonzero(
        *known_modifiers(mouse, trait),
        *extra,
        *(offered[key] for key in chosen),
        Modifier("Situation", situation.modifier),
    )
    die = 4 if SWIMMING in chosen else mouse.die(trait) or 4
    return Roll(trait, die, modifiers, target=situation.target or TARGET)


def attempt(mouse: Mouse, roll: Roll, dice: Dice) -> Outcome[Mouse]:
    """Rolls, and stores the roll on the sheet so that a benny can reroll it."""
    thrown, events = throw(mouse.name, roll, dice)
    return replace(mouse, roll=thrown, strike=None), events


def roll_trait(
    mouse: Mouse, trait: Trait, dice: Dice, situation: Situation = PLAIN
) -> Outcome[Mouse]:
    mouse.check_can_roll(trait)
    return attempt(mouse, prepare(mouse, trait, situation=situation), dice)


def face_fear(mouse: Mouse, animal: str, penalty: int, dice: Dice) -> Outcome[Mouse]:
    roll = prepare(mouse, Skill.GUTS, Modifier("Fear", penalty))
    return attempt(mouse, replace(roll, aim=Aim.FEAR, at=animal), dice)


@dataclass(frozen=True)
class Ran(Event):
    kind = "ran"

    who: str
    sides: int
    face: int
    pace: int
    total: int


def run(mouse: Mouse, dice: Dice) -> list[Event]:
    mouse.check_can_act()
    sides, pace = derived.running_die(mouse), derived.value(mouse, Derived.PACE)
    face = dice.one(sides, f"{mouse.name}: running")
    return [Ran(who=mouse.name, sides=sides, face=face, pace=pace, total=pace + face)]


def _is_unskilled(mouse: Mouse, trait: Trait) -> bool:
    if isinstance(trait, Attribute) or trait in mouse.skills:
        return False
    return not (mouse.has("jack-of-all-trades") and trait.attribute is Attribute.SMARTS)
