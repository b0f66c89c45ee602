"""A character's comings and goings."""

from dataclasses import dataclass

from django.db.models import Q
from django.utils import timezone
from django.utils.translation import gettext as _

from campaigns import undo
from campaigns.door import Action
from campaigns.locking import locked, writing
from campaigns.models import KEPT_FOR, Campaign, Seat
from rules.outcomes import Event, Refusal
from sheets.models import MOST_CHARACTERS, MOST_FOLLOWERS, Character, Status
from sheets.namesakes import label_of


def create(action: Action, name: str, *, leader: Character | None = None) -> Character:
    """It is born deleted and brought back, so that undo hides it and loses none of its notes."""
    check_room(action.campaign, 1)
    if leader:
        _check_can_lead_more(leader)
    character = Character(
        campaign=action.campaign,
        owner=leader.owner if leader else action.seat,
        leader=leader,
        name=name,
        deleted_at=timezone.now(),
    )
    with action.beyond_undo():
        action.save(character)
    character.deleted_at = None
    # A follower shares its leader's player, so a hand-over must not be undone beneath it.
    action.save(character, *(each.thing for each in (character, leader) if each))
    return character


@dataclass(frozen=True)
class CharacterRenamed(Event):
    kind = "character_renamed"

    before: str
    after: str


def rename(action: Action, character: Character, name: str) -> None:
    if name != character.name:
        action.log(CharacterRenamed(before=character.name, after=name))
        character.name = name
        action.save(character, character.thing)


@dataclass(frozen=True)
class StatusChanged(Event):
    kind = "status_changed"

    who: str
    status: Status


def set_status(action: Action, character: Character, status: Status) -> None:
    _check_leads(character)
    if status != character.status:
        character.status = status
        action.save(character, character.thing)
        action.log(StatusChanged(who=label_of(character), status=status))


@dataclass(frozen=True)
class CharacterHandedOver(Event):
    kind = "character_handed_over"

    who: str
    player: str


def hand_over(action: Action, character: Character, seat: Seat) -> None:
    _check_leads(character)
    if seat != character.owner:
        for each in (character, *character.followers.all()):
            each.owner = seat
            action.save(each, each.thing)
        action.log(CharacterHandedOver(who=label_of(character), player=seat.name))


@dataclass(frozen=True)
class LeaderChanged(Event):
    kind = "leader_changed"

    who: str
    leader: str


def follow(action: Action, follower: Character, leader: Character) -> None:
    if leader != follower.leader:
        _check_can_lead_more(leader)
        # Undo needs the former leader as it was: with the same player, and not gone for good.
        things = [each.thing for each in (follower, follower.leader, leader) if each]
        follower.leader, follower.owner = leader, leader.owner
        action.save(follower, *things)
        # Its old player no longer has the right to take it back.
        action.needs_gm |= leader.owner_id != action.seat.pk
        action.log(LeaderChanged(who=label_of(follower), leader=label_of(leader)))


def hide(action: Action, character: Character) -> None:
    character.deleted_at = timezone.now()
    action.save(character, character.thing)


@dataclass(frozen=True)
class CharacterDeleted(Event):
    kind = "character_deleted"

    who: str


def delete(action: Action, character: Character) -> None:
    who = label_of(character)
    hide(action, character)
    action.log(CharacterDeleted(who=who))


@dataclass(frozen=True)
class CharacterRestored(Event):
    kind = "character_restored"

    who: str


def restore(action: Action, character: Character) -> None:
    if character.deleted_at is None:
        return
    if not character.days_left:
        raise Refusal(_("%(name)s was deleted too long ago.") % {"name": character.name})
    character.deleted_at = None
    action.save(character, character.thing)
    action.log(CharacterRestored(who=label_of(character)))


def purge_characters() -> None:
    limit = timezone.now() - KEPT_FOR
    old = Character.objects.filter(Q(deleted_at__lt=limit) | Q(leader__deleted_at__lt=limit))
    for campaign_id in set(old.values_list("campaign", flat=True)):
        with locked(campaign_id) as campaign:
            going = old.filter(campaign=campaign)
            undo.lapse(campaign, [character.thing for character in going])
            going.delete()
    with writing():
        Campaign.objects.filter(solo=True, characters=None).delete()


def check_room(campaign: Campaign, newcomers: int) -> None:
    if campaign.characters.count() + newcomers > MOST_CHARACTERS:
        message = _("A campaign has at most %(most)s characters, counting the lately deleted.")
        raise Refusal(message % {"most": MOST_CHARACTERS})


def _check_can_lead_more(leader: Character) -> None:
    if leader.followers.count() >= MOST_FOLLOWERS:
        message = _("%(name)s can lead at most %(most)s, counting the lately dismissed.")
        raise Refusal(message % {"name": leader.name, "most": MOST_FOLLOWERS})


def _check_leads(character: Character) -> None:
    if character.leader:
        message = _("%(name)s goes wherever %(leader)s does.")
        raise Refusal(message % {"name": character.name, "leader": character.leader.name})
