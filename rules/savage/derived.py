"""Pace, Parry, Toughness and Charisma, each as the named parts that add up to it."""

from rules.savage.catalogue.armour import ARMOUR
from rules.savage.harm import Spot
from rules.savage.mouse import BENNIES, Mouse
from rules.savage.rolls import Modifier, nonzero, total_of
from rules.savage.traits import Attribute, Derived, Skill, Trait

PACE = 6
_BERSERK: dict[Trait | Derived, int] = {
    Skill.FIGHTING: 2,
    Attribute.STRENGTH: 2,
    Derived.PARRY: -2,
    Derived.TOUGHNESS: 2,
}


def constant_modifiers(mouse: Mouse, to: Trait | Derived) -> tuple[Modifier, ...]:
    """What Edges, Hindrances, armour and a rage always add to this trait or number."""
    return nonzero(
        *(
            Modifier(quality.name, bonus.value)
            for quality in mouse.qualities
            for bonus in quality.bonuses
            if to in bonus.to and not bonus.when
        ),
        rage(mouse, to),
    )


def rage(mouse: Mouse, to: Trait | Derived) -> Modifier:
    return Modifier("Berserk", _BERSERK.get(to, 0) * mouse.berserk)


def parts(mouse: Mouse, number: Derived) -> tuple[Modifier, ...]:
    by_hand = Modifier("By hand", mouse.adjustments.get(number, 0))
    return nonzero(*_base(mouse, number), *constant_modifiers(mouse, number), by_hand)


def value(mouse: Mouse, number: Derived) -> int:
    """Toughness is without armour."""
    return total_of(parts(mouse, number))


def armour(mouse: Mouse, spot: Spot = Spot.BODY) -> int:
    """The best that covers the spot counts: armour does not stack."""
    worn = [ARMOUR[key] for key in mouse.armour]
    covering = {
        Spot.BODY: [each.points for each in worn if each.on_body],
        Spot.HEAD: [each.points for each in worn if each.on_head],
    }
    return max(covering.get(spot, ()), default=0)


def helm(mouse: Mouse) -> int:
    """The head's armour, where it has some that differs from the body's."""
    head = armour(mouse, Spot.HEAD)
    return head if head != armour(mouse) else 0


def armoured_toughness(mouse: Mouse, spot: Spot = Spot.BODY) -> int:
    return value(mouse, Derived.TOUGHNESS) + armour(mouse, spot)


def running_die(mouse: Mouse) -> int:
    if mouse.has("lame") or mouse.has("obese"):
        return 4
    return 10 if mouse.has("fleet-footed") else 6


def session_bennies(mouse: Mouse) -> int:
    return BENNIES + sum(quality.bennies for quality in mouse.qualities)


def _base(mouse: Mouse, number: Derived) -> list[Modifier]:
    match number:
        case Derived.PACE:
            return [Modifier("Base", PACE)]
        case Derived.PARRY:
            held = [Modifier(each.name, each.parry) for each in mouse.weapons if each.held]
            best = sorted(nonzero(*held), key=lambda each: each.value)[-1:]
            half = mouse.skills.get(Skill.FIGHTING, 0) // 2
            return [Modifier("Base", 2), Modifier("Half Fighting", half), *best]
        case Derived.TOUGHNESS:
            half = mouse.attributes[Attribute.VIGOR] // 2
            return [Modifier("Base", 2), Modifier("Half Vigor", half), Modifier("Mouse", -1)]
        case Derived.CHARISMA:
            return []
