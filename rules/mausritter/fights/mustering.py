"""Turning an entry in the bestiary into the creatures that the party meets."""

from collections.abc import Collection, Iterator
from dataclasses import replace
from itertools import count, islice

from rules.dice import Dice
from rules.mausritter.fights.bestiary import Species
from rules.mausritter.fights.foes import Foe
from rules.mausritter.fights.powers import with_spells
from rules.mausritter.fights.variants import Variant
from rules.outcomes import Refusal

MOST_FOES = 30


def muster(
    species: Species,
    dice: Dice,
    *,
    number: int | None = None,
    variant: Variant | None = None,
    roll_variant: bool = False,
    beside: Collection[str] = (),
) -> list[Foe]:
    """With no `number` there is one, or a pack. `beside` names those in the fight already."""
    if roll_variant and species.variants and species.alike:
        variant = species.variants.roll(dice)
    if number is None:
        number = dice.one(variant.pack, "The size of the pack") if variant and variant.pack else 1
    if len(beside) + number > MOST_FOES:
        raise Refusal(f"A fight holds up to {MOST_FOES} creatures.", about="number")
    draws = max(species.draws, roll_variant)
    names = islice(_names(species.creature.name, beside, alone=number == 1), number)
    return [_make_foe(species, name, _draw(species, variant, draws, dice), dice) for name in names]


def _names(name: str, taken: Collection[str], *, alone: bool) -> Iterator[str]:
    """An unnumbered creature counts as the first of its kind."""
    if alone and not any(name in (other, other.rpartition(" ")[0]) for other in taken):
        yield name
    numbered = (f"{name} {number}" for number in count(2 if name in taken else 1))
    yield from (each for each in numbered if each not in taken)


def _draw(species: Species, chosen: Variant | None, draws: int, dice: Dice) -> list[Variant]:
    """The chosen variant, and different rolled ones until there are `draws` of them."""
    drawn = [chosen] if chosen else []
    while species.variants and len(drawn) < draws:
        if (variant := species.variants.roll(dice)) not in drawn:
            drawn.append(variant)
    return drawn


def _make_foe(species: Species, name: str, variants: list[Variant], dice: Dice) -> Foe:
    creature = replace(species.creature, name=name)
    for variant in variants:
        creature = variant.of(creature)
    innate = [variant.power for variant in variants if variant.power]
    return Foe(
        creature,
        creature.scores,
        variant=" ".join(f"{each.name}: {each.note}" for each in variants if each.note),
        powers=with_spells(innate, creature.spells, dice),
        first=creature.strikes_first,
    )
