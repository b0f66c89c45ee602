"""Talk and free dice."""

import re

from campaigns.door import Action
from rules import notation
from rules.outcomes import event

_COMMAND = re.compile(r"/r(?:oll)?\b\s*(.*)", re.IGNORECASE | re.DOTALL)
_FORMULA_THEN_PURPOSE = re.compile(r"([+-]?\w*(?: ?[+-] ?[0-9dD]\w*)*)(?: (.*))?")
_DICE_FOR_SOMETHING = re.compile(r"(\S+) ((?:for|to) .+)")


def say(action: Action, text: str, *, secret: bool = False) -> None:
    """`2d6`, `2d6 for luck` and `/roll 2d6 luck` are rolled. Anything else is said."""
    action.secret = secret
    formula, purpose = text, ""
    if command := _COMMAND.fullmatch(text):
        if parts := _FORMULA_THEN_PURPOSE.fullmatch(" ".join(command[1].split())):
            formula, purpose = parts.groups("")
    elif (parts := _DICE_FOR_SOMETHING.fullmatch(text)) and notation.is_formula(parts[1]):
        formula, purpose = parts.groups()
    elif not notation.is_formula(text):
        action.log(event("said", who=action.seat.name, text=text))
        return
    who = action.seat.name
    action.log(notation.roll(notation.parse(formula), action.dice, who=who, purpose=purpose))
