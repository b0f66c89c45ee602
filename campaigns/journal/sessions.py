"""Starting and ending a game session."""

from django.utils.translation import gettext as _

from campaigns.door import Action
from campaigns.journal import pages, recap
from campaigns.journal.models import GameSession, Page
from campaigns.models import Campaign
from rules.outcomes import Refusal, event


def latest(campaign: Campaign) -> GameSession | None:
    return GameSession.objects.filter(campaign=campaign).order_by("number").last()


def under_way(campaign: Campaign) -> GameSession | None:
    session = latest(campaign)
    return session if session and not session.ended else None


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
    action.log(event("session_started", number=session.number))


def end(action: Action) -> Page:
    """Return the draft of its recap, which is secret until the GM shares it."""
    session = under_way(action.campaign)
    if session is None:
        raise Refusal(_("No session is under way."))
    session.ended = True
    action.save(session, session.thing)
    action.log(event("session_ended", number=session.number))
    title = _("Recap of session %(number)s") % {"number": session.number}
    return pages.add(action, title, secret=True, text=recap.draft(session, action.events))
