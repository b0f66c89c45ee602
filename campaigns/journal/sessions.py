"""Starting and ending a game session."""

from dataclasses import dataclass

from django.utils.translation import gettext as _

from campaigns.door import Action
from campaigns.journal import pages, recap
from campaigns.journal.models import GameSession, Page
from campaigns.models import Campaign
from rules.outcomes import Event, Refusal


def latest(campaign: Campaign) -> GameSession | None:
    return GameSession.objects.filter(campaign=campaign).order_by("number").last()


def under_way(campaign: Campaign) -> GameSession | None:
    session = latest(campaign)
    return session if session and not session.ended else None


@dataclass(frozen=True)
class SessionStarted(Event):
    kind = "session_started"

    number: int


def start(action: Action) -> None:
    last = latest(action.campaign)
    if last and not last.ended:
        raise Refusal(_("Session %(number)s is already under way.") % {"number": last.number})
    session = GameSession(
        campaign=action.campaign,
        number=last.number + 1 if last else 1,
        after_entry=action.campaign.entries.latest("pk").pk,
    )
    action.save(session, session.thing)
    action.log(SessionStarted(number=session.number))


def require_under_way(campaign: Campaign) -> GameSession:
    session = under_way(campaign)
    if session is None:
        raise Refusal(_("No session is under way."))
    return session


def finish(action: Action) -> str | None:
    """The last step of a game's own ending. Return the recap's address, if a session was on."""
    return end(action).get_absolute_url() if under_way(action.campaign) else None


@dataclass(frozen=True)
class SessionEnded(Event):
    kind = "session_ended"

    number: int


def end(action: Action) -> Page:
    """Return the draft of its recap, which is secret until the GM shares it."""
    session = require_under_way(action.campaign)
    session.ended = True
    action.save(session, session.thing)
    action.log(SessionEnded(number=session.number))
    title = _("Recap of session %(number)s") % {"number": session.number}
    return pages.add_recap(action, title, recap.draft(session, action.events))
