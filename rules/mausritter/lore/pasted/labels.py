"""The numbers in a pasted table: the faces that begin an entry, and the dice in a heading."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto

from rules.dice import D66
from rules.mausritter.lore.lines import MOST_DICE, MOST_FACES, TENS_AND_UNITS, Die
from rules.outcomes import Refusal

DASH = r"[-\u2010-\u2015\u2212~\uff5e]"
_FACES = rf"""
      (?:≥|>=)\ ?(?P<least>\d{{1,3}}) | >\ ?(?P<above>\d{{1,3}})
    | (?:≤|<=|up\ to)\ ?(?P<most>\d{{1,3}}) | <\ ?(?P<below>\d{{1,3}})
    | (?P<listed>\d\d?(?:(?:\ ?[,/&]\ ?|,?\ (?:or|and)\ )\d\d?)+)
    | (?P<low>\d{{1,3}})(?:
          (?:\ ?(?:{DASH}{{1,2}}|\.\.\.?|…)\ ?|\ to\ )(?P<high>\d{{1,3}})
        | (?P<upward>\+|\ (?:or|and)\ (?:more|higher|above|over|up))
        | (?P<downward>{DASH}(?=[\t.:]|$)|\ (?:or|and)\ (?:less|fewer|lower|below|under))
      )?
"""
_LABEL = re.compile(
    rf"""
    [(\[\#]?(?:{_FACES})%?
    (?:
        (?P<mark>\t | \ ?(?:\.?\)|[.\]:|=→])(?!\d) | [,;](?=\D) | \ ?{DASH}{{1,2}}(?=\s)
            | \ ?[–—](?!\d) | -(?=(?-i:[A-Z])))
      | \s | $ | (?=(?-i:[A-Z][a-z ]))
    )\s*(?P<text>.*)
    """,
    re.VERBOSE | re.IGNORECASE,
)
_DICE = re.compile(r"(?<!\w)(\d?) ?d(\d{1,4}|%)(?!\w)", re.IGNORECASE)
USUAL_SIDES = (4, 6, 8, 10, 12, 20)


class End(Enum):
    """Which end of the die a label such as "10+" runs on to."""

    TOP = auto()
    BOTTOM = auto()


@dataclass(frozen=True)
class Label:
    """A line that begins with faces, or seems to."""

    line: str
    low: int
    high: int
    # What parts it from its text, such as a full stop. Blank for a mere space.
    mark: str
    text: str
    # As in "1, 3, 5".
    listed: tuple[int, ...] = ()
    open_to: End | None = None

    @property
    def is_span(self) -> bool:
        return not self.listed and (self.low != self.high or self.open_to is not None)

    def faces(self, die: Die) -> list[int]:
        """A 0 is the highest face, as it is on real dice."""
        totals = die.totals
        if self.high < self.low:
            raise Refusal(f"The range {self.low}-{self.high} runs backwards.")
        low = totals[0] if self.open_to is End.BOTTOM else self.low
        high = totals[-1] if self.open_to is End.TOP else self.high
        zero = [totals[-1]] if low == 0 and die.totals in (range(1, 11), range(1, 101)) else []
        for face in (*self.listed, self.low, self.high):
            if face not in totals and (face or not zero):
                raise Refusal(f"A roll of {die} cannot give {face}, as in {quoted(self.line)}.")
        return zero + [face for face in self.listed or totals if face > 0 and low <= face <= high]


def label_of(line: str) -> Label | None:
    if not (found := _LABEL.fullmatch(line)):
        return None
    mark, text = found["mark"] or "", found["text"]
    if found["listed"]:
        listed = tuple(map(int, re.findall(r"\d+", found["listed"])))
        listed = (*listed[:-1], listed[-1] or 10)
        rises = list(listed) == sorted(set(listed))
        return Label(line, listed[0], listed[-1], mark, text, listed) if rises else None
    if bound := found["least"] or found["above"] or (found["upward"] and found["low"]):
        face = int(bound) + bool(found["above"])
        return Label(line, face, face, mark, text, open_to=End.TOP)
    if bound := found["most"] or found["below"] or (found["downward"] and found["low"]):
        face = int(bound) - bool(found["below"])
        return Label(line, face, face, mark, text, open_to=End.BOTTOM)
    low, high = int(found["low"]), int(found["high"] or found["low"])
    if low and not high:
        high = 10 if found["high"] == "0" and low < 10 else 100
    return Label(line, low, high, mark, text)


def dice_in(line: str) -> list[Die]:
    found = []
    for number, written in _DICE.findall(line):
        sides = 100 if written in ("%", "00") else int(written)
        die = Die(int(number or 1), sides)
        if 1 <= die.number <= MOST_DICE and sides > 1:
            found.append(TENS_AND_UNITS if die == Die(1, 66) else die)
    return found


def die_of(labels: Sequence[Label], named: Sequence[Die]) -> Die:
    """The one that the heading names, or else the one that the labels' ends leave no doubt of."""
    first, last = min(labels, key=lambda it: it.low), max(labels, key=lambda it: it.high)
    lowest, highest = first.low, last.high
    if lowest == 0 and highest in (9, 99):
        lowest, highest = 1, highest + 1
    if named:
        return max(named, key=lambda die: (die.totals[-1] == highest, die.totals[0] == lowest))
    if lowest >= D66[0] and all(it.low in D66 and it.high in D66 for it in labels):
        return TENS_AND_UNITS
    curves = [Die(lowest, sides) for sides in USUAL_SIDES if lowest in (2, 3)]
    if first.open_to is End.BOTTOM or (last.open_to and lowest == 1):
        # "3 or less" to "12" suits a d12 and 2d6 alike.
        if last.open_to or highest not in (6, 10, 20, 100):
            _ask_for_the_die(last if last.open_to else first, highest, lowest)
    elif last.open_to:
        curves = [die for die in curves if die.sides == 6 and die.totals[-1] >= highest]
        if not curves:
            _ask_for_the_die(last, 0, 0)
        return curves[0]
    elif curve := next((die for die in curves if die.totals[-1] == highest), None):
        return curve
    return Die(1, max(highest, 1))


def _ask_for_the_die(label: Label, highest: int, lowest: int) -> None:
    """Unless it runs from 1 to "6+", or to the top of another usual die."""
    if lowest != 1 or highest not in (*USUAL_SIDES, MOST_FACES):
        raise Refusal(
            f"{quoted(label.line)} does not say where it ends. "
            "Put the dice on the first line, such as 2d6."
        )


def quoted(line: str) -> str:
    words = " ".join(line.split())
    return f"“{words[:40]}…”" if len(words) > 40 else f"“{words}”"
