"""Drafting a session's recap from the log. The game says what is worth telling."""

from collections.abc import Iterable, Iterator

from django.utils.translation import gettext as _

from campaigns import registry
from campaigns.events import class_of
from campaigns.journal.markdown import escape
from campaigns.journal.models import PAGE_LENGTH, GameSession
from campaigns.models.log import public_events
from rules.outcomes import Event
from rules.typed_text import with_names_isolated

# The rest of the page is left for the GM's own words.
DRAFT_LENGTH = PAGE_LENGTH * 3 // 4


def draft(session: GameSession, unlogged: Iterable[Event]) -> str:
    """`unlogged` is what the action that ends it has done so far."""
    events = [*_public_events(session), *(each for each in unlogged if not each.secret)]
    sections = []
    for section in registry.recap(session.campaign.game):
        lines = section.tell([each for each in events if type(each) in section.events])
        if listed := "".join(f"- {with_names_isolated(escape(line))}\n" for line in lines):
            sections.append(f"# {section.heading}\n\n{listed}")
    text = "\n".join(sections)
    if len(text) <= DRAFT_LENGTH:
        return text
    whole_lines = text[:DRAFT_LENGTH].rpartition("\n")[0]
    return f"{whole_lines}\n\n{_('The rest is in the log.')}\n"


def _public_events(session: GameSession) -> Iterator[Event]:
    game = session.campaign.game
    wanted = {each for section in registry.recap(game) for each in section.events}
    entries = session.campaign.entries.filter(
        pk__gt=session.after_entry, secret=False, undone=False
    )
    for events in entries.order_by("pk").values_list("events", flat=True):
        for each in public_events(events):
            if (event_class := class_of(game, each)) in wanted:
                yield event_class.from_facts(each["facts"])
