"""The one door for every change: lock, check, apply, log, commit, push."""

from collections.abc import Callable, Iterator, Set
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple, TypeAlias

from django.db.models import F, Max
from django.http import Http404
from django.utils.translation import gettext as _

from campaigns import changes, commits, registry
from campaigns.events import as_stored
from campaigns.live.memory import changing
from campaigns.live.relay import announce_change
from campaigns.locking import locked
from campaigns.models import Campaign, Entry, Seat, Touch, Tracked
from campaigns.prepared import Prepared, update
from campaigns.state import CampaignState
from rules.dice import Dice, RandomDice
from rules.outcomes import Event, Refusal

_DONE = Prepared(lambda key, seat: Entry.objects.filter(key=key, seat=seat))
_LAST_TOUCH = Prepared(
    lambda thing: (
        Touch.objects.filter(thing=thing)
        .annotate(campaign=F("entry__campaign"))
        .order_by("-entry_id")[:1]
    )
)


@dataclass
class Action:
    """One change in progress. What is saved through it can be undone."""

    state: CampaignState
    seat: Seat
    dice: Dice
    real_dice: bool = False
    secret: bool = False
    fold: str = ""
    needs_gm: bool = False
    events: list[Event] = field(default_factory=list)
    recorded: list[changes.Change] = field(default_factory=list)
    things: set[str] = field(default_factory=set)
    leant_on: set[str] = field(default_factory=set)

    @property
    def campaign(self) -> Campaign:
        return self.state.campaign

    @cached_property
    def secret_dice(self) -> Dice:
        """For rolls behind the GM's screen: a player who rolls real dice is not asked for them."""
        return self.dice if self.seat.is_gm else RandomDice()

    def log(self, *events: Event) -> None:
        self.events.extend(events)

    def save(self, row: Tracked, *things: str) -> None:
        """Save a row that is part of these whole things."""
        if change := changes.save(row):
            self.recorded.append(change)
            self.things.update(things)

    def delete(self, row: Tracked, *things: str) -> None:
        self.recorded.append(changes.delete(row))
        self.things.update(things)

    def touch(self, *things: str) -> None:
        """Count these as changed too. A thing named for a new row has no name until it is saved."""
        self.things.update(things)

    def lean_on(self, *things: str) -> None:
        """This needs them as they are, as a blow needs its fight, and does not change them."""
        self.leant_on.update(things)

    @contextmanager
    def beyond_undo(self) -> Iterator[None]:
        """What is saved in here stays, even if the rest of the action is undone."""
        kept = len(self.recorded)
        yield
        del self.recorded[kept:]


# A deed may return the address that the page should go to next.
Apply: TypeAlias = Callable[[Action], str | None]


class Receipt(NamedTuple):
    entry: Entry | None
    leads_to: str


def perform(
    seat: Seat,
    apply: Apply,
    *,
    key: str = "",
    sent: str = "",
    dice: Dice | None = None,
    dormant: bool = False,
) -> Receipt:
    """Do the deed whole, or not at all. A second call with the same key changes nothing.

    `sent` is a digest of the request, so that a corrected one is not taken for a repeat.
    An archived or deleted campaign allows only deeds marked `dormant`.
    """
    with locked(seat.campaign_id) as campaign, changing(campaign) as state:
        present = state.seat(seat.pk)
        if campaign.deleted_at and not dormant:
            raise Http404
        if key and (done := _DONE.first(key, present.pk)):
            if done.sent != sent:
                raise Refusal(
                    _("Your earlier try did go through: see the log. This one changed nothing.")
                )
            return Receipt(done, done.leads_to)
        if campaign.archived and not dormant:
            raise Refusal(_("This campaign is archived. The GM can reopen it under Campaign."))
        action = Action(state, present, dice or RandomDice())
        raise_version(campaign)
        leads_to = apply(action) or ""
        _react(action)
        entry = _write_entry(action, key, sent, leads_to) if action.events else None
        return Receipt(entry, leads_to)


def raise_version(campaign: Campaign) -> None:
    """Tell every open page to look again, once this transaction commits. Hold the lock."""
    campaign.version += 1
    update(Campaign, campaign.pk, {"version": campaign.version})
    commits.follow()
    announce_change(campaign)


def revise_latest_entries(campaign: Campaign, things: Set[str], leant_on: Set[str]) -> None:
    """Have pages redraw the entries whose Undo comes or goes with a later one's."""
    touches = [row for thing in things | leant_on for row in _LAST_TOUCH.statement(thing).run()]
    # A character may have come from another campaign.
    touches = [touch for touch in touches if touch.campaign == campaign.pk]
    for pk in {touch.entry_id for touch in touches if not touch.leans}:
        update(Entry, pk, {"revised": campaign.version})
    for thing in {touch.thing for touch in touches if touch.leans} & things:
        changed = Touch.objects.filter(thing=thing, leans=False).aggregate(last=Max("entry"))
        leaning = campaign.entries.filter(touches__thing=thing, pk__gt=changed["last"] or 0)
        leaning.update(revised=campaign.version)


def _react(action: Action) -> None:
    """What a reaction logs joins the end of the list, and so is reacted to in its turn."""
    for event in action.events:
        for reaction in registry.reactions(action.campaign.game, type(event)):
            reaction(action, event)


def _needs_gm(action: Action) -> bool:
    """A GM may step down, and then keeps the Undo only of what a player could have done."""
    if action.needs_gm or not (action.seat.is_gm and action.things) or action.campaign.solo:
        return action.needs_gm
    return not action.things <= registry.things_played_by(action.state, action.seat)


def _write_entry(action: Action, key: str, sent: str, leads_to: str) -> Entry:
    revise_latest_entries(action.campaign, action.things, action.leant_on)
    entry = Entry.objects.create(
        campaign=action.campaign,
        seat=action.seat,
        events=[as_stored(event) for event in action.events],
        secret=action.secret or all(event.secret for event in action.events),
        rolled=bool(action.dice.rolled),
        real_dice=action.real_dice and bool(action.dice.rolled),
        fold=action.fold,
        revised=action.campaign.version,
        key=key,
        sent=sent,
        leads_to=leads_to,
        changes=action.recorded,
        needs_gm=_needs_gm(action),
    )
    Touch.objects.bulk_create(
        Touch(entry=entry, thing=thing, leans=thing not in action.things)
        for thing in action.things | action.leant_on
    )
    return entry
