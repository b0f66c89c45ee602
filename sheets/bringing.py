"""Bringing a character with no table to one. Its private campaign ends."""

from dataclasses import dataclass

from django.utils import timezone
from django.utils.translation import gettext as _

from campaigns import links, seats
from campaigns.chat import Said
from campaigns.door import Action, raise_version
from campaigns.joining import Joined
from campaigns.locking import locked
from campaigns.models import Campaign, Deletion, Seat
from campaigns.notes import NOTES_LENGTH
from rules.outcomes import Event, Refusal
from sheets.characters import check_room
from sheets.games import sheet_game
from sheets.models import Character


@dataclass(frozen=True)
class CharacterBrought(Event):
    kind = "character_brought"

    who: str


def bring(action: Action, character: Character, *, browser: str) -> None:
    """Its followers come too, and its private links and other browsers still lead to it."""
    with locked(character.campaign_id) as solo, action.beyond_undo():
        if solo.deleted_at:
            raise Refusal(_("%(name)s is already at a table.") % {"name": character.name})
        check_room(action.campaign, solo.characters.count())
        sheet_game(solo.game).on_bring(action, solo)
        _keep_what_was_said(solo)
        alone = solo.seats.get()
        owner = _seat_for(action, character, alone, browser)
        links.move_ways_in(alone, owner)
        solo.characters.update(campaign=action.campaign, owner=owner)
        Deletion.objects.filter(campaign=solo).update(campaign=action.campaign, seat=owner)
        solo.deleted_at = timezone.now()
        solo.save(update_fields=["deleted_at"])
        raise_version(solo)
    action.log(CharacterBrought(who=character.name))


def _seat_for(action: Action, character: Character, alone: Seat, browser: str) -> Seat:
    """Someone else may hold the character's link, so it must not become a way to a GM's seat."""
    is_shared = alone.links.exists() or alone.devices.exclude(browser=browser).exists()
    if not (action.seat.is_gm and is_shared):
        return action.seat
    seat = seats.add_player(action.campaign, character.name)
    action.log(Joined(who=seat.name))
    return seat


def _keep_what_was_said(solo: Campaign) -> None:
    """The log stays behind, so the lines typed in it join the private notes, as far as they fit."""
    logged = solo.entries.order_by("pk").values_list("events", flat=True).iterator()
    stored = (event for events in logged for event in events if event["kind"] == Said.kind)
    said = [Said.from_facts(event["facts"]).text for event in stored]
    if said:
        character = solo.characters.get(leader=None)
        lines = filter(None, [character.private_notes, *said])
        character.private_notes = "\n".join(lines)[:NOTES_LENGTH]
        character.save(update_fields=["private_notes"])
