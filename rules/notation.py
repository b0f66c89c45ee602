"""Free dice, as players type them into dice bots: `2d6+1`, `4d6d1`, `d6 x 100 pips`, `d6 d8`.

Whatever looks like dice and is not understood is refused, so that no part of a roll is dropped.
"""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from rules.dice import D66, Dice, tens_and_units
from rules.outcomes import Event, Refusal

MOST_DICE = 40
MOST_SIDES = 1000
MOST_TERMS = 10
LARGEST_BONUS = 10_000
LARGEST_TOTAL = 10**9
# Otherwise typed dice, or a long run of luck, could explode for ever.
MOST_EXPLOSIONS = 100

HOW_TO_WRITE = "Write dice like d20, 2d6+1, d66 or 3d6kh2."

# Typographic and emoji forms of the operators.
_LOOKALIKES = {"−": "-", "\u2796": "-", "\u2795": "+"} | dict.fromkeys("✕✖⋅\u2a2f\u2217", "×")


def _pattern(text: str) -> re.Pattern[str]:
    return re.compile(text, re.IGNORECASE | re.VERBOSE | re.ASCII)


_DICE = _pattern(r"\ ?(?:(\d+)\ ?d\ ?|d)(\d+|%)")
_SELECTION = _pattern(
    r"""
      \ ?(?P<verb>keep|drop)(?:\ the)?(?:\ (?P<before>\d+))?
        (?:\ (?P<word>high(?:est)?|low(?:est)?))?(?:\ (?P<after>\d+))?\b
    | (?P<letters>\ ?(?:k[hl]?|[dp][hl]|d(?=1\b))|[hl]|d(?=\d))
        (?:(?:(?<=[hl])\ )?(?P<count>\d+)|(?![a-z]))
    """
)
_EXPLOSION = _pattern(r"!!?")
_NUMBER = _pattern(r"\ ?(\d{1,3}(?:,\d{3})+(?!\d)|\d+)")
_LABEL = _pattern(r"\ ?\[([^\[\]]*)\]")
_OPEN, _CLOSE = _pattern(r"\ ?\("), _pattern(r"\ ?\)")
_SIGNS = {"+": _pattern(r"\ ?(?:\+|plus\b)"), "-": _pattern(r"\ ?(?:-|minus\b)")}
_SCALINGS = {"×": _pattern(r"\ ?(?:[*x×·]|times\b)"), "÷": _pattern(r"\ ?[/÷]")}
_REPEATS = _pattern(r"\ ?(\d+)\ ?\#")
_NEXT_ROLL = _pattern(r"\ ?[,;&]|\ and\b|\ ")
_COMMENT = _pattern(r"\ ?(?:\#|//)|\ !")
_PURPOSE = _pattern(r"[,:]?\ |(?=(?:p|gp|pips|xp|hp)\b)|\.?$")
_REASON = _pattern(r"\ (?:for|to)\ ")

# In a purpose, these would be a part of the roll that was left out.
_MORE_DICE = _pattern(
    r"""
      ^(?:[-+*×/÷^%<>=!\d)]|x$|[a-z]{1,3}[<>=]*\d).*
    | ^(?:keep|drop|reroll|explod\w+|best|worst|highest|lowest|twice|times|plus|minus)\b.*
    | ^(?:halved|doubled|tripled)\b.*
    | (?<!\w)\d*d(?:\d|%).*
    | (?:[+*×÷±]|(?<!\w)(?:[-x/]|plus|minus|times))\ ?\d.*
    """
)
_EDGE = _pattern(r"\b(?:adv|dis|disadv|(?:dis)?advantage)\b")
_MISTYPED = _pattern(r"\ ?(?:[-+*×/^<>=a-z!]{1,3}\ ?\d+)+")


@dataclass(frozen=True)
class Pool:
    """Dice of one size, of which the highest or lowest `keep` count."""

    number: int
    sides: int
    keep: int
    lowest: bool = False
    explodes: bool = False

    def __str__(self) -> str:
        kept = f"k{'l' if self.lowest else 'h'}{self.keep}" if self.keep != self.number else ""
        return f"{self.number if self.number > 1 else ''}d{self.sides}{kept}{'!' * self.explodes}"


# A sum or a product: each part with the operator before it, which for the first may be blank.
Chain: TypeAlias = tuple[tuple[str, "Part"], ...]
Part: TypeAlias = Pool | int | Chain


@dataclass(frozen=True)
class Formula:
    text: str
    sum: Chain

    @property
    def pools(self) -> list[Pool]:
        return [each for each in _written(self.sum) if isinstance(each, Pool)]


class Request(NamedTuple):
    """Rolls that each have a total of their own, and what they are for."""

    formulas: list[Formula]
    purpose: str


def is_formula(text: str) -> bool:
    """Whether this is written as one roll, even if it then breaks a limit."""
    reader = _Reader(text)
    return reader.formula() is not None and not reader.rest


def parse(text: str) -> Formula:
    reader = _Reader(text)
    formula = reader.formula()
    if formula is None or reader.rest:
        raise Refusal(HOW_TO_WRITE)
    _check([formula])
    return formula


def is_request(text: str) -> bool:
    """Whether a line of talk is meant as dice: `2d6` and `2d6 for luck` are, `d6 is enough` not."""
    reader = _Reader(text)
    if not reader.formulas():
        return False
    rest = reader.rest
    return bool(
        not rest or _REASON.match(rest) or _COMMENT.match(rest) or _MISTYPED.fullmatch(rest)
    )


def parse_request(text: str) -> Request:
    reader = _Reader(text)
    formulas = reader.formulas()
    if not formulas:
        raise Refusal(HOW_TO_WRITE)
    _check(formulas)
    if not reader.take(_COMMENT):
        if not reader.take(_PURPOSE):
            raise _not_understood(reader.rest)
        _check_purpose(reader.rest, formulas)
    return Request(formulas, " ".join([*reader.labels, *reader.rest_as_typed.split()]))


@dataclass(frozen=True)
class RolledPool:
    sign: int
    sides: int
    faces: tuple[int, ...]
    # The indexes of the faces that count.
    kept: tuple[int, ...]


@dataclass(frozen=True)
class DiceRolled(Event):
    kind = "dice_rolled"

    who: str
    formula: str
    purpose: str
    pools: tuple[RolledPool, ...]
    bonus: int
    total: int
    # For a formula with brackets or products: the arithmetic before, between and after the pools.
    working: tuple[str, ...] = ()


def roll(formula: Formula, dice: Dice, *, who: str, purpose: str = "") -> DiceRolled:
    thrown = [_throw(pool, dice, purpose or formula.text) for pool in formula.pools]
    total = _value(formula.sum, (sum(faces[n] for n in kept) for faces, kept in thrown))
    signs, bonus, working = [1] * len(thrown), 0, list[str]()
    if any(isinstance(part, tuple) for _sign, part in formula.sum):
        working = _around_the_pools(formula.sum)
    else:
        signs = [-1 if sign == "-" else 1 for sign, part in formula.sum if isinstance(part, Pool)]
        bonus = _value(formula.sum, (0 for _each in thrown))
    pools = tuple(
        RolledPool(sign, pool.sides, faces, kept)
        for sign, pool, (faces, kept) in zip(signs, formula.pools, thrown, strict=True)
    )
    return DiceRolled(
        who=who,
        formula=formula.text,
        purpose=purpose,
        pools=pools,
        bonus=bonus,
        total=total,
        working=tuple(working),
    )


class _Reader:
    """Each method takes what it names from the front of the text, or takes nothing."""

    def __init__(self, text: str) -> None:
        self._typed = " ".join(text.split())
        if self._typed.startswith("[[") and self._typed.endswith("]]"):
            self._typed = self._typed[2:-2].strip()
        self._text = "".join(map(_plain, self._typed))
        self._at = 0
        self.labels: list[str] = []

    @property
    def rest(self) -> str:
        return self._text[self._at :]

    @property
    def rest_as_typed(self) -> str:
        return self._typed[self._at :]

    def take(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        if found := pattern.match(self._text, self._at):
            self._at = found.end()
        return found

    def formulas(self) -> list[Formula]:
        found: list[Formula] = []
        while len(found) <= MOST_DICE:
            start = self._at
            is_parted = not found or self.take(_NEXT_ROLL)
            repeats = self.take(_REPEATS)
            # After a comma, "+1" is more likely a slip than a roll of its own.
            is_signed = found and self.rest.lstrip().startswith(("+", "-"))
            if not is_parted or is_signed or not (formula := self.formula()):
                self._at = start
                break
            found += [formula] * (min(_whole(repeats[1]), MOST_DICE + 1) if repeats else 1)
        return found

    def formula(self) -> Formula | None:
        start = self._at
        chain = self._sum(depth=0)
        formula = Formula("".join(map(str, _written(chain))), chain)
        if formula.pools:
            return formula
        self._at = start
        return None

    def _sum(self, depth: int) -> Chain:
        terms: list[tuple[str, Part]] = []
        while True:
            start, sign = self._at, self._operator(_SIGNS)
            if (terms and not sign) or (term := self._product(depth)) is None:
                self._at = start
                return tuple(terms)
            terms.append((sign if terms else sign.strip("+"), term))

    def _product(self, depth: int) -> Part | None:
        if (first := self._factor(depth)) is None:
            return None
        factors = [("", first)]
        while True:
            start, scaling = self._at, self._operator(_SCALINGS)
            factor = self._factor(depth) if scaling else None
            # "d6/d8" is how a weapon's two dice are written, and no division.
            if factor is None or (scaling == "÷" and not (isinstance(factor, int) and factor)):
                self._at = start
                return tuple(factors) if len(factors) > 1 else first
            factors.append((scaling, factor))

    def _factor(self, depth: int) -> Part | None:
        start = self._at
        factor: Part | None = None
        if dice := self.take(_DICE):
            sides = 100 if dice[2] in ("%", "00") else _whole(dice[2])
            factor = self._pool(_whole(dice[1] or "1"), sides)
        elif number := self.take(_NUMBER):
            factor = _whole(number[1].replace(",", ""))
        elif depth < MOST_TERMS and self.take(_OPEN):
            inner = self._sum(depth + 1)
            factor = inner if inner and self.take(_CLOSE) else None
        if factor is None:
            self._at = start
        elif label := self.take(_LABEL):
            self.labels.append(self._typed[slice(*label.span(1))])
        return factor

    def _pool(self, number: int, sides: int) -> Pool:
        if self.take(_EXPLOSION):
            return Pool(number, sides, number, explodes=True)
        if not (chosen := self.take(_SELECTION)):
            return Pool(number, sides, number)
        how = (chosen["letters"] or chosen["verb"][0] + (chosen["word"] or "")[:1]).strip().lower()
        count = _whole(chosen["count"] or chosen["before"] or chosen["after"] or "1")
        if how[0] in "dp":
            return Pool(number, sides, number - count, lowest=how.endswith("h"))
        return Pool(number, sides, count, lowest=how.endswith("l"))

    def _operator(self, operators: dict[str, re.Pattern[str]]) -> str:
        return next((sign for sign, pattern in operators.items() if self.take(pattern)), "")


def _plain(letter: str) -> str:
    """The ASCII lookalike of a letter. One for one, so that positions match what was typed."""
    if letter in _LOOKALIKES:
        return _LOOKALIKES[letter]
    if unicodedata.category(letter) == "Pd":
        return "-"
    is_wide = unicodedata.east_asian_width(letter) == "F"
    return unicodedata.normalize("NFKC", letter)[0] if is_wide else letter


def _whole(digits: str) -> int:
    """A very long number is cut short, since it is past every limit anyway."""
    return int(digits.lstrip("0")[:12] or 0)


def _written(chain: Chain) -> Iterator[Pool | int | str]:
    for operator, part in chain:
        yield operator
        if not isinstance(part, tuple):
            yield part
        elif part[-1][0] in _SCALINGS and chain[-1][0] not in _SCALINGS:
            yield from _written(part)
        else:
            yield from ("(", *_written(part), ")")


def _around_the_pools(chain: Chain) -> list[str]:
    """The arithmetic before, between and after the dice, for the log to show."""
    around = [""]
    for each in _written(chain):
        if isinstance(each, Pool):
            around.append("")
        else:
            around[-1] += f" {each} ".replace("-", "−") if each in _SIGNS | _SCALINGS else str(each)
    return around


def _value(part: Part, pools: Iterator[int]) -> int:
    """`pools` gives what each pool comes to, in the order that they are written."""
    if not isinstance(part, tuple):
        return part if isinstance(part, int) else next(pools)
    total = 0
    for operator, inner in part:
        value = _value(inner, pools)
        if operator in _SCALINGS:
            total = total * value if operator == "×" else total // value
        else:
            total += -value if operator == "-" else value
    return total


def _check(formulas: list[Formula]) -> None:
    for formula in formulas:
        terms = [each for each in _written(formula.sum) if not isinstance(each, str)]
        if len(terms) > MOST_TERMS:
            raise Refusal(f"That roll is too long: use at most {MOST_TERMS} short parts.")
        for pool in formula.pools:
            _check_pool(pool)
        if any(isinstance(term, int) and term > LARGEST_BONUS for term in terms):
            raise Refusal(f"Add, take away or multiply by at most {LARGEST_BONUS:,}.")
        if _reach(formula.sum) > LARGEST_TOTAL:
            raise Refusal(f"A roll can come to at most {LARGEST_TOTAL:,}.")
    if sum(pool.number for formula in formulas for pool in formula.pools) > MOST_DICE:
        raise Refusal(f"Roll at most {MOST_DICE} dice at once.")


def _reach(part: Part) -> int:
    """The furthest from 0 that a total can be."""
    if not isinstance(part, tuple):
        extra = 0 if isinstance(part, int) else MOST_EXPLOSIONS * part.explodes
        return part if isinstance(part, int) else (part.number + extra) * part.sides
    reach = 0
    for operator, inner in part:
        reach = reach * _reach(inner) if operator == "×" else reach + _reach(inner)
    return reach


def _check_pool(pool: Pool) -> None:
    if pool.number < 1:
        raise Refusal("Roll at least one die.")
    if not 2 <= pool.sides <= MOST_SIDES:
        raise Refusal(f"A die has from 2 to {MOST_SIDES:,} sides.")
    if not 1 <= pool.keep <= pool.number:
        raise Refusal(f"You cannot keep {max(pool.keep, 0)} of {pool.number} dice.")


def _check_purpose(purpose: str, formulas: list[Formula]) -> None:
    if more := _MORE_DICE.search(purpose):
        raise _not_understood(more[0])
    # Bots keep the higher die, but the better one in a roll-under save is the lower.
    if _EDGE.search(purpose) and all(p.keep == p.number for f in formulas for p in f.pools):
        raise Refusal("Say which die counts: 2d20kl1 keeps the lower, and 2d20kh1 the higher.")


def _not_understood(text: str) -> Refusal:
    return Refusal(
        f"“{text.strip()[:30]}” is not understood, so nothing is rolled. "
        f"{HOW_TO_WRITE} Anything after a # is only a remark."
    )


def _throw(pool: Pool, dice: Dice, purpose: str) -> tuple[tuple[int, ...], tuple[int, ...]]:
    """The faces, and the indexes of those that count."""
    faces = latest = _faces(pool.number, pool.sides, dice, purpose)
    while pool.explodes and (
        more := min(latest.count(pool.sides), pool.number + MOST_EXPLOSIONS - len(faces))
    ):
        latest = _faces(more, pool.sides, dice, purpose)
        faces += latest
    order = sorted(range(len(faces)), key=faces.__getitem__, reverse=not pool.lowest)
    return faces, tuple(sorted(order if pool.explodes else order[: pool.keep]))


def _faces(number: int, sides: int, dice: Dice, purpose: str) -> tuple[int, ...]:
    if sides != D66[-1]:
        return dice.roll(number, sides, purpose)
    digits = dice.roll(2 * number, 6, f"{purpose}: tens, then units")
    return tuple(tens_and_units(digits[n : n + 2]) for n in range(0, len(digits), 2))
