"""What lies on a Mouse Guard table."""

from campaigns.door import Action
from campaigns.live.scene import Scene
from rules.documents import Format
from rules.mouseguard.conflicts.conflict import Conflict
from rules.mouseguard.guard import Guard
from rules.mouseguard.patrol.turns import Turn
from rules.mouseguard.patrol.year import Year
from rules.outcomes import Event
from sheets.documents.party import Member
from sheets.documents.table import OnTheTable
from sheets.mouseguard.store import SHEETS

CONFLICT = OnTheTable("conflict", Format(Conflict), Conflict(), Conflict.seen_by)
TURN = OnTheTable("turn", Format(Turn), Turn())
YEAR = OnTheTable("year", Format(Year), Year())

Mouse = Member[Guard]


def on_patrol(scene: Scene) -> dict[str, Guard]:
    return {mouse.key: mouse.sheet for mouse in SHEETS.party(scene)}


def not_deleted(scene: Scene) -> dict[str, Guard]:
    """A mouse that goes home in the middle of a conflict still sees it out."""
    everyone = SHEETS.everyone(scene)
    return {key: mouse.sheet for key, mouse in everyone.items() if not mouse.character.gone}


def tester(action: Action, rolled: Event) -> Mouse:
    """Whose test this is. Two mice may share a name, but the action has changed only one."""
    everyone = SHEETS.everyone(action.scene).values()
    named = [mouse for mouse in everyone if mouse.name == rolled.facts["who"]]
    return max(named, key=lambda mouse: mouse.character.thing in action.things)
