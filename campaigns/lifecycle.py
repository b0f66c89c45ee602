"""Starting, renaming, archiving, deleting and bringing back a campaign."""

from dataclasses import dataclass

from django.utils import timezone
from django.utils.translation import gettext as _

from campaigns.door import Action, Apply, Receipt, perform
from campaigns.limits import rates
from campaigns.limits.heavy_work import heavy_work
from campaigns.locking import one_at_a_time, writing
from campaigns.models import KEPT_FOR, Campaign, Device, Entry, Role, Seat
from campaigns.registry import Game
from rules.outcomes import Event, Refusal


def start_campaign(*, browser: str, game: Game, name: str, key: str = "") -> Receipt:
    return _start(Campaign(name=name), game, browser, _begin, key, rates.CAMPAIGNS)


def start_sample(*, browser: str, game: Game, key: str = "") -> Seat:
    """Whole or not at all. Returns the GM's seat."""
    with heavy_work(), one_at_a_time(browser):
        started = _start(Campaign(name=game.sample.name), game, browser, _begin, key, rates.DEMOS)
        seat = Seat.objects.get(campaign__entries=started.entry, devices__browser=browser)
        if seat.campaign.entries.count() == 1:
            game.sample.play(seat)
        return seat


def start_solo(*, browser: str, game: Game, apply: Apply, key: str = "", sent: str = "") -> Receipt:
    """Do a deed in a new private campaign, whose one seat has a GM's rights."""
    return _start(
        Campaign(name="Wainscot", solo=True), game, browser, apply, key, rates.SOLOS, sent
    )


@dataclass(frozen=True)
class CampaignRenamed(Event):
    kind = "campaign_renamed"

    name: str


def rename(action: Action, name: str) -> None:
    if name != action.campaign.name:
        action.campaign.name = name
        action.campaign.save(update_fields=["name"])
        action.log(CampaignRenamed(name=name))


@dataclass(frozen=True)
class CampaignArchived(Event):
    kind = "campaign_archived"

    archived: bool


def set_archived(action: Action, archived: bool) -> None:
    if archived != action.campaign.archived:
        action.campaign.archived = archived
        action.campaign.save(update_fields=["archived"])
        # Every Undo goes, or comes back.
        action.campaign.entries.exclude(touches=None).update(revised=action.campaign.version)
        action.log(CampaignArchived(archived=archived))


@dataclass(frozen=True)
class CampaignDeleted(Event):
    kind = "campaign_deleted"


def delete(action: Action) -> None:
    action.campaign.deleted_at = timezone.now()
    action.campaign.save(update_fields=["deleted_at"])
    action.log(CampaignDeleted())


@dataclass(frozen=True)
class CampaignRestored(Event):
    kind = "campaign_restored"


def restore(action: Action) -> None:
    if action.campaign.deleted_at is None:
        return
    if not action.campaign.days_left:
        raise Refusal(_("That campaign was deleted too long ago to bring back."))
    action.campaign.deleted_at = None
    action.campaign.save(update_fields=["deleted_at"])
    action.log(CampaignRestored())


def purge_campaigns() -> None:
    with writing():
        Campaign.objects.filter(deleted_at__lt=timezone.now() - KEPT_FOR).delete()


@dataclass(frozen=True)
class CampaignStarted(Event):
    kind = "campaign_started"

    name: str


def _begin(action: Action) -> str:
    action.log(CampaignStarted(name=action.campaign.name))
    return action.campaign.get_absolute_url()


def _start(
    campaign: Campaign,
    game: Game,
    browser: str,
    apply: Apply,
    key: str,
    rate: rates.Rate,
    sent: str = "",
) -> Receipt:
    with one_at_a_time(browser):
        repeated = Entry.objects.filter(key=key, seat__devices__browser=browser)
        if key and (done := repeated.first()):
            return Receipt(done, done.leads_to)
        with rate.spent_if_done():
            campaign.game = game.key
            campaign.save()
            game.set_table(campaign)
            name = _("You") if campaign.solo else _("GM")
            seat = Seat.objects.create(campaign=campaign, name=name, role=Role.GM)
            Device.objects.create(campaign=campaign, seat=seat, browser=browser)
            return perform(seat, apply, key=key, sent=sent)
