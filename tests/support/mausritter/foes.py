"""Creatures for the tests of fights, as the values that the rules use."""

from dataclasses import replace

from rules.dice import TypedDice
from rules.mausritter.fights.bestiary import BESTIARY
from rules.mausritter.fights.mustering import muster
from rules.mausritter.scores import Stat


def variant_of(key, name):
    return next(each for each in BESTIARY[key].variants.rows.values() if each.name == name)


def foe(key, variant=None, *, dice=(), **current):
    """Wounds are given as `HP=0`."""
    chosen = variant_of(key, variant) if variant else None
    (made,) = muster(BESTIARY[key], TypedDice(dice), number=1, variant=chosen)
    return replace(made, current={**made.current, **{Stat[s]: n for s, n in current.items()}})


def now(who, *names):
    return [who.current[Stat[name]] for name in names]


def told(events):
    """The kinds of event that the players see."""
    return [event.kind for event in events if not event.secret]
