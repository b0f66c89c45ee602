"""Talk and free dice."""

import re
from dataclasses import dataclass

from campaigns.door import Action
from rules import notation
from rules.outcomes import Event

_COMMAND = re.compile(r"[/!](?P<gm>gm?)?r(?:oll)?(?:\b|(?=d?\d))", re.IGNORECASE)


@dataclass(frozen=True)
class Said(Event):
    kind = "said"

    who: str
    text: str


def say(action: Action, text: str, *, secret: bool = False) -> None:
    """`2d6`, `2d6 for luck` and `/roll 2d6 luck` are rolled. Anything else is said."""
    command, who = _COMMAND.match(text), action.seat.name
    action.secret = secret or bool(command and command["gm"])
    if not (command or notation.is_request(text)):
        action.log(Said(who=who, text=text))
        return
    formulas, purpose = notation.parse_request(text[command.end() if command else 0 :])
    for formula in formulas:
        action.log(notation.roll(formula, action.dice, who=who, purpose=purpose))
