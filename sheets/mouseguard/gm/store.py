"""Where the conflict and the patrol's year are stored, and which mice they concern."""

from collections.abc import Callable
from operator import attrgetter

from campaigns.door import Action
from campaigns.state import CampaignState
from rules.documents import Format
from rules.mouseguard.chances import ChanceTaken
from rules.mouseguard.conflicts.conflict import Conflict
from rules.mouseguard.conflicts.teams import Side
from rules.mouseguard.guard import Guard
from rules.mouseguard.patrol.seasons import Mice
from rules.mouseguard.patrol.year import Year
from rules.mouseguard.testing import TestRolled
from rules.outcomes import Outcome
from sheets.documents.party import Member
from sheets.documents.table import OnTheTable, Parts
from sheets.models import Status
from sheets.mouseguard.store import SHEETS

CONFLICT = OnTheTable(
    "conflict",
    Format(Conflict),
    Conflict(),
    Conflict.seen_by,
    Parts(single=set(Side), lasting={"number"}),
)
YEAR = OnTheTable(
    "year",
    Format(Year),
    Year(),
    parts=Parts({"wintering": attrgetter("who")}, single={"weather", "forecast"}),
)

Mouse = Member[Guard]


def on_patrol(state: CampaignState) -> dict[str, Guard]:
    """The sheets of the mice that are with the party, by key."""
    return {mouse.key: mouse.sheet for mouse in SHEETS.party(state)}


def in_the_guard(state: CampaignState) -> list[Mouse]:
    """The mice for whom time passes: those on patrol, and those at home."""
    return SHEETS.party(state, Status.ACTIVE, Status.HOME)


def pass_time(action: Action, rule: Callable[[Year, Mice], Outcome[tuple[Year, Mice]]]) -> None:
    """Apply a rule that changes both the year and every mouse in the Guard."""
    mice = in_the_guard(action.state)
    (year, guards), events = rule(YEAR.whole(action.state), {it.key: it.sheet for it in mice})
    for mouse in mice:
        mouse.save(action, guards[mouse.key])
    YEAR.save(action, year, events)


def who_rolled(action: Action, event: TestRolled | ChanceTaken) -> Mouse:
    """The mouse that the event names.

    Of two that share a name, it is the one that the action changed. A test that repeats the last
    one exactly may change neither, and then it is the one whose last test has the event's dice.
    """
    faces = event.faces if isinstance(event, TestRolled) else None

    def evidence(mouse: Mouse) -> tuple[bool, bool]:
        latest = mouse.sheet.latest
        has_the_dice = latest is not None and latest.trial.faces == faces
        return mouse.character.thing in action.things, has_the_dice

    mice = SHEETS.party(action.state, *Status)
    return max((mouse for mouse in mice if mouse.sheet.name == event.who), key=evidence)
