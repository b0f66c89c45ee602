"""What conflicts and the patrol's year share. A mouse that is played solo has neither."""

from collections.abc import Callable
from typing import Any, ClassVar

from django.http import Http404, HttpRequest, HttpResponse
from django.utils.translation import gettext as _
from django.views import View

from campaigns.access import seat_at
from campaigns.door import Action
from campaigns.live.regions import Audience, Region
from campaigns.models import Seat
from campaigns.pages import table_page
from campaigns.state import CampaignState
from rules.mouseguard.chances import ChanceTaken
from rules.mouseguard.guard import Guard
from rules.mouseguard.patrol.seasons import Mice
from rules.mouseguard.patrol.year import Year
from rules.mouseguard.testing import TestRolled
from rules.outcomes import Outcome, Refusal
from sheets.documents.party import Member
from sheets.documents.views import TableAction
from sheets.models import Status
from sheets.mouseguard.base import GuardAction
from sheets.mouseguard.documents import SHEETS, YEAR
from sheets.mouseguard.rolls import RollTest, TestForm

Mouse = Member[Guard]


def at_a_table(seat: Seat) -> bool:
    return seat.campaign.game == SHEETS.game and not seat.campaign.solo


def require_table(seat: Seat) -> None:
    if not at_a_table(seat):
        raise Http404


class PatrolAction(TableAction[Guard]):
    """An action on the table. Only the GM may take it, unless a subclass says otherwise."""

    sheets = SHEETS
    gm_only = True

    def check(self) -> None:
        require_table(self.seat)
        super().check()


class MouseAction(GuardAction):
    """An action on a mouse that plays at a table."""

    def check(self) -> None:
        require_table(self.seat)
        super().check()


class OnPatrol(MouseAction):
    """An action on a mouse that is with the party."""

    def check(self) -> None:
        super().check()
        if self.member not in SHEETS.party(self.state):
            raise Refusal(_("%(name)s is not with the party.") % {"name": self.member.name})


class TableTestForm(TestForm):
    """A test whose obstacle or opponent is already known, and so is not asked for."""

    obstacle = opposing = None  # type: ignore[assignment]
    is_versus = False


class TableTest(MouseAction, RollTest):
    """A test that is set up as on the sheet, and whose result changes the table too."""


class TabPage(View):
    """A page whose content is all in live regions."""

    template: ClassVar[str] = ""
    tab: ClassVar[str] = ""

    def get(self, request: HttpRequest, slug: str) -> HttpResponse:
        seat = seat_at(request, slug)
        require_table(seat)
        return table_page(request, seat, self.template, tab=self.tab)


class SeatRegion(Region):
    """Its subject is the viewing seat's id, since each seat has buttons for its own mice."""

    subjects = None

    def audience(self, state: CampaignState, seat: Seat, subject: str) -> Audience | None:
        return super().audience(state, seat, subject) if subject == str(seat.pk) else None

    def context(self, state: CampaignState, audience: Audience, subject: str) -> dict[str, Any]:
        seat = state.seat(int(subject))
        mice = [] if state.campaign.archived else SHEETS.party(state, *Status)
        return {
            "may_change": seat.is_gm and not state.campaign.archived,
            "own": {it.key for it in mice if it.character.may_be_changed_by(seat)},
        }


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
