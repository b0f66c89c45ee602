"""Free dice, written as `2d6+1`, `d66` or `3d6kh2`."""

import re
from dataclasses import dataclass

from rules.dice import Dice
from rules.outcomes import Event, Refusal, event

MOST_DICE = 40
MOST_SIDES = 1000
MOST_TERMS = 10
LARGEST_BONUS = 10_000

_TERM = r"(?:[0-9]*d[0-9]+(?:k[hl]?[0-9]+)?|[0-9]+)"
_FORMULA = re.compile(rf"[+-]?{_TERM}(?:\s*[+-]\s*{_TERM})*", re.IGNORECASE)
_PARTS = re.compile(r"([+-]?)(?:([0-9]*)d([0-9]+)(?:k([hl]?)([0-9]+))?|([0-9]+))")


@dataclass(frozen=True)
class Pool:
    """The dice of one term, of which the highest or lowest `keep` count."""

    sign: int
    number: int
    sides: int
    keep: int
    lowest: bool


@dataclass(frozen=True)
class Formula:
    text: str
    pools: tuple[Pool, ...]
    bonus: int


def is_formula(text: str) -> bool:
    """Whether this is written as dice, even if it then breaks a limit."""
    return "d" in text.lower() and _FORMULA.fullmatch(text.strip()) is not None


def parse(text: str) -> Formula:
    if not is_formula(text):
        raise Refusal("Write dice like d20, 2d6+1, d66 or 3d6kh2.")
    compact = "".join(text.lower().split())
    terms = _PARTS.findall(compact)
    if len(terms) > MOST_TERMS or len(compact) > 10 * MOST_TERMS:
        raise Refusal(f"That roll is too long: use at most {MOST_TERMS} short parts.")
    pools, bonus = [], 0
    for mark, number, sides, end, keep, constant in terms:
        sign = -1 if mark == "-" else 1
        if constant:
            bonus += sign * int(constant)
        else:
            thrown = int(number or 1)
            pools.append(Pool(sign, thrown, int(sides), int(keep or thrown), end == "l"))
    for pool in pools:
        _check(pool)
    if sum(pool.number for pool in pools) > MOST_DICE:
        raise Refusal(f"Roll at most {MOST_DICE} dice at once.")
    if abs(bonus) > LARGEST_BONUS:
        raise Refusal(f"Add or take away at most {LARGEST_BONUS:,}.")
    return Formula(compact, tuple(pools), bonus)


def roll(formula: Formula, dice: Dice, *, who: str, purpose: str = "") -> Event:
    total, pools = formula.bonus, []
    for pool in formula.pools:
        faces = _throw(pool, dice, purpose or formula.text)
        order = sorted(range(len(faces)), key=faces.__getitem__, reverse=not pool.lowest)
        kept = sorted(order[: pool.keep])
        total += pool.sign * sum(faces[index] for index in kept)
        pools.append({"sign": pool.sign, "sides": pool.sides, "faces": faces, "kept": kept})
    return event(
        "dice_rolled",
        who=who,
        formula=formula.text,
        purpose=purpose,
        pools=pools,
        bonus=formula.bonus,
        total=total,
    )


def _check(pool: Pool) -> None:
    if pool.number < 1:
        raise Refusal("Roll at least one die.")
    if not 2 <= pool.sides <= MOST_SIDES:
        raise Refusal(f"A die has from 2 to {MOST_SIDES:,} sides.")
    if not 1 <= pool.keep <= pool.number:
        raise Refusal(f"You cannot keep {pool.keep} of {pool.number} dice.")


def _throw(pool: Pool, dice: Dice, purpose: str) -> tuple[int, ...]:
    if pool.sides != 66:
        return dice.roll(pool.number, pool.sides, purpose)
    # A d66 is two d6, read as tens and units.
    digits = dice.roll(2 * pool.number, 6, f"{purpose}: tens, then units")
    return tuple(10 * tens + units for tens, units in zip(digits[::2], digits[1::2], strict=True))
