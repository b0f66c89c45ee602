"""Refuses what the party cannot do where it is, in a fight, or while someone is dying."""

from django.utils.translation import gettext as _

from campaigns.models import Campaign
from rules.mausritter.time.calendar import Setting
from rules.outcomes import Refusal
from sheets.mausritter.gm.clock.models import clock_of
from sheets.mausritter.gm.fights.models import Fight
from sheets.mausritter.holders import Member
from sheets.mausritter.party import Party
from sheets.models import Status


def is_fighting(campaign: Campaign) -> bool:
    return Fight.objects.filter(campaign=campaign).exists()


def check_can_rest(campaign: Campaign, member: Member | None = None) -> None:
    """Checks the whole party, or one member. A mouse at home is in no fight."""
    if (member is None or member.status is Status.ACTIVE) and is_fighting(campaign):
        raise Refusal(_("There is no resting in the middle of a fight."))


def check_can_forage(campaign: Campaign, member: Member) -> None:
    """With no clock, nothing records where the party is, so any place will do."""
    member.mouse.check_able()
    if member.status is not Status.ACTIVE:
        message = _("Mice forage in the wild, and %(name)s is not with the party.")
        raise Refusal(message % {"name": member.name})
    if is_fighting(campaign):
        raise Refusal(_("There is no foraging in the middle of a fight."))
    clock = clock_of(campaign)
    if clock and clock.setting == Setting.SITE:
        raise Refusal(_("Mice forage in the wild, and the clock has the party in a site."))
    if clock and clock.setting == Setting.SETTLEMENT:
        raise Refusal(_("Mice forage in the wild, and the clock has the party in a settlement."))


def check_can_move(campaign: Campaign) -> None:
    if is_fighting(campaign):
        raise Refusal(_("A fight is on. End it before the party moves."))


def check_can_travel(campaign: Campaign, party: Party) -> None:
    check_can_move(campaign)
    if party.creatures() and not walkers(party):
        raise Refusal(_("Nobody in the party can walk."))


def walkers(party: Party) -> list[Member]:
    """The members who can move, and so carry the rest."""
    return [each for each in party.creatures() if each.mouse.can_move]


def check_nobody_is_dying(party: Party) -> None:
    """Refuses a slow action, so that only the GM's moving the clock lets anyone die."""
    if dying := [each.name for each in party.creatures() if each.mouse.is_dying]:
        message = _("Tend %(names)s first: that takes longer than they have to live.")
        raise Refusal(message % {"names": ", ".join(dying)})
