"""Leaving the party settles a member's dues, and coming back owes nothing for the time away."""

from django.utils.translation import gettext as _

from campaigns.door import Action
from campaigns.registry import Feature
from rules.mausritter.damage import Rallied
from rules.mausritter.time.dues import begin_afresh
from rules.outcomes import Refusal
from sheets.characters import CharacterDeleted, CharacterRestored, LeaderChanged, StatusChanged
from sheets.mausritter.gm.clock import dues
from sheets.mausritter.gm.situation import is_fighting
from sheets.mausritter.holders import Member
from sheets.mausritter.party import Party
from sheets.mausritter.store import save_mouse
from sheets.models import Character, Status


def dues_on_leaving(character: Character) -> list[dues.Due]:
    member = Party(character.campaign).members[character.slug]
    return dues.owed_by(member.household) if member.status is Status.ACTIVE else []


def _on_new_status(action: Action, changed: StatusChanged) -> None:
    before = (change["before"] or {} for change in action.recorded)
    was_with_party = any(columns.get("status") == Status.ACTIVE for columns in before)
    for leader in Party(action.campaign).touched(action.things):
        if leader.status is Status.ACTIVE:
            _come_back(action, leader.household)
        else:
            _check_strands_nobody(action, leader)
            _leave(action, leader.household if was_with_party else [])


def _on_new_leader(action: Action, changed: LeaderChanged) -> None:
    """A follower leaves or joins the party if only one of its two leaders is with it."""
    touched = Party(action.campaign).touched(action.things)
    follower = next(each for each in touched if each.leader)
    if len({each.status is Status.ACTIVE for each in touched}) > 1 and not follower.dead:
        if follower.status is Status.ACTIVE:
            _come_back(action, [follower])
        else:
            _leave(action, [follower])


def _on_rally(action: Action, rallied: Rallied) -> None:
    """A follower may come back to a leader who has gone home since it fled."""
    touched = Party(action.campaign).touched(action.things)
    _settle(action, [each for each in touched if each.status is not Status.ACTIVE])


def _on_deletion(action: Action, deleted: CharacterDeleted) -> None:
    for member in Party(action.campaign).touched(action.things):
        _check_strands_nobody(action, member)


def _on_restoration(action: Action, restored: CharacterRestored) -> None:
    for member in Party(action.campaign).touched(action.things):
        _come_back(action, [member] if member.leader else member.household)


def _check_strands_nobody(action: Action, leader: Member) -> None:
    """Refuses to hide a dead leader, since its living followers would be hidden with it."""
    left = [each for each in leader.followers if each.leaderless and not each.is_phantom]
    if left and not action.campaign.solo:
        message = _("First have another mouse take on, or else dismiss: %(names)s.")
        raise Refusal(message % {"names": ", ".join(each.name for each in left)})


def _come_back(action: Action, members: list[Member]) -> None:
    for member in members:
        save_mouse(action, member, (begin_afresh(member.mouse), []))


def _leave(action: Action, members: list[Member]) -> None:
    """No time passes for them afterwards, so none may be dying, and their dues are settled now."""
    if dying := [each.name for each in members if each.mouse.is_dying]:
        message = _("Tend %(names)s first: nobody who is down can leave the party.")
        raise Refusal(message % {"names": ", ".join(dying)})
    if members and not action.seat.is_gm and is_fighting(action.campaign):
        raise Refusal(_("A fight is on. Only the GM can take a mouse out of it."))
    action.lean_on(*(each.thing for each in members))
    _settle(action, members)


def _settle(action: Action, members: list[Member]) -> None:
    if owed := dues.owed_by(members):
        dues.settle(action, owed)


FEATURE = Feature(
    reactions={
        StatusChanged: _on_new_status,
        LeaderChanged: _on_new_leader,
        Rallied: _on_rally,
        CharacterDeleted: _on_deletion,
        CharacterRestored: _on_restoration,
    },
    places={"leaving": "mausritter/gm/clock/dues.html#on_leaving"},
    template_helpers={"dues_on_leaving": dues_on_leaving},
)
