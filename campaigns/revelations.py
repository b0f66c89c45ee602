"""Removing what the GM has hidden again from the players' log, and so from recaps and files."""

from collections.abc import Callable, Collection
from typing import Any

from django.db.models import Q

from campaigns.door import Action
from campaigns.events import StoredEvent, class_of
from rules.outcomes import Event


def made_secret(events: list[StoredEvent], game: str) -> list[StoredEvent]:
    """The events, with each one that reveals something marked secret."""
    return [each | {"secret": True} if class_of(game, each).reveals else each for each in events]


def take_back(
    action: Action,
    classes: Collection[type[Event]],
    *,
    about: Callable[[dict[str, Any]], bool] = lambda facts: True,
    thing: str = "",
) -> None:
    """Make secret the events of these classes that told of something now hidden again.

    They are picked by their stored facts (`about`), or by a `thing` that their entry touched. Any
    other revealing events of such an entry go with them. Undoing this action shows them all again.
    """
    kinds = {each.kind for each in classes}

    def tells(told: StoredEvent) -> bool:
        if told["kind"] == "undone":
            return tells(told["facts"]["first"])
        return told["kind"] in kinds and not told.get("secret") and about(told["facts"])

    mentions = Q(*(Q(events__icontains=f'"{kind}"') for kind in kinds), _connector=Q.OR)
    entries = action.campaign.entries.filter(mentions, secret=False)
    for entry in entries.filter(touches__thing=thing) if thing else entries:
        if any(map(tells, entry.events)):
            hidden = [each | {"secret": True} if tells(each) else each for each in entry.events]
            entry.events = made_secret(hidden, action.campaign.game)
            entry.revised = action.campaign.version
            action.save(entry)


def take_back_name(action: Action, classes: Collection[type[Event]], name: str) -> None:
    """As `take_back`, for the thing that this action hides, under any name that it has had.

    An imported log has touched no things, so its entries are picked by the present name.
    """
    for thing in action.things:
        take_back(action, classes, thing=thing)
    take_back(action, classes, about=lambda facts: name in facts.values())
