"""Starting, renaming, archiving, deleting and restoring a campaign, and the Campaign tab."""

from dataclasses import dataclass
from typing import Any

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.urls import path, reverse
from django.utils import timezone
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_safe

from campaigns.access import browser_of, seat_at_table, seats_of
from campaigns.actions import ActionView
from campaigns.door import Action, Apply, Receipt, perform
from campaigns.fields import NameField
from campaigns.forms import EditingForm, SwitchForm
from campaigns.limits import rates
from campaigns.limits.heavy_work import heavy_work
from campaigns.links import invite_address
from campaigns.models import KEPT_FOR, Campaign, Device, Entry, Role, Seat
from campaigns.pages import table_page
from campaigns.registry import Feature, Game, Tab
from campaigns.transactions import one_at_a_time, writing
from rules.outcomes import Event, Refusal


@dataclass(frozen=True)
class CampaignStarted(Event):
    kind = "campaign_started"

    name: str


def start_campaign(*, browser: str, game: Game, name: str, key: str = "") -> Receipt:
    return _start(Campaign(name=name), game, browser, _log_start, key, rates.CAMPAIGNS)


def start_sample(*, browser: str, game: Game, key: str = "") -> Seat:
    """Start a demo campaign, whole or not at all, and return its GM's seat."""
    with heavy_work(), one_at_a_time(browser):
        started = _start(
            Campaign(name=game.sample.name), game, browser, _log_start, key, rates.DEMOS
        )
        seat = Seat.objects.get(campaign__entries=started.entry, devices__browser=browser)
        if seat.campaign.entries.count() == 1:
            game.sample.play(seat)
        return seat


def start_solo(*, browser: str, game: Game, apply: Apply, key: str = "", sent: str = "") -> Receipt:
    """Perform an action in a new private campaign, whose one seat has a GM's rights."""
    return _start(
        Campaign(name="Wainscot", solo=True), game, browser, apply, key, rates.SOLOS, sent
    )


def _log_start(action: Action) -> str:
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
    """A second call with the same key starts nothing, and gets the first one's receipt."""
    with one_at_a_time(browser):
        repeated = Entry.objects.filter(key=key, seat__devices__browser=browser)
        if key and (done := repeated.first()):
            return Receipt(done, done.leads_to)
        with rate.spent_if_done():
            campaign.game = game.key
            campaign.save()
            game.set_table(campaign)
            name = gettext("You") if campaign.solo else gettext("GM")
            seat = Seat.objects.create(campaign=campaign, name=name, role=Role.GM)
            Device.objects.create(campaign=campaign, seat=seat, browser=browser)
            return perform(seat, apply, key=key, sent=sent)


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
        # Open pages must redraw these entries, whose Undo buttons now go or come back.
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


@require_safe
def campaign_page(request: HttpRequest, slug: str) -> HttpResponse:
    seat = seat_at_table(request, slug)
    invite = invite_address(request, seat.campaign)
    return table_page(request, seat, "campaigns/pages/table.html", tab="table", invite=invite)


class CampaignAction(ActionView):
    """Not for a solo campaign, which begins and ends with its character."""

    gm_only = dormant = True

    def find_seat(self) -> Seat:
        return seat_at_table(self.request, self.kwargs["slug"])


class CampaignForm(forms.Form):
    name = NameField(label=_("Campaign name"))


class RenameCampaignForm(EditingForm, CampaignForm):
    pass


class Rename(CampaignAction):
    template = "campaigns/lifecycle.html#rename_dialog"
    form_class = RenameCampaignForm

    def form_options(self) -> dict[str, Any]:
        return {"initial": {"name": self.state.campaign.name}}

    def perform(self, action: Action, form: forms.Form) -> None:
        if form.has_changed():
            rename(action, form.cleaned_data["name"])


class Archive(CampaignAction):
    form_class = SwitchForm

    def perform(self, action: Action, form: forms.Form) -> None:
        set_archived(action, form.cleaned_data["on"])


class Delete(CampaignAction):
    template = "campaigns/lifecycle.html#delete_dialog"

    def perform(self, action: Action, form: forms.Form) -> str:
        delete(action)
        return reverse("home")


class Restore(CampaignAction):
    def find_seat(self) -> Seat:
        seats = seats_of(browser_of(self.request))
        return get_object_or_404(seats, campaign__slug=self.kwargs["slug"], campaign__solo=False)

    def perform(self, action: Action, form: forms.Form) -> str:
        restore(action)
        return action.campaign.get_absolute_url()


FEATURE = Feature(
    urls=[
        path("c/<slug:slug>/table/", campaign_page, name="table"),
        path("c/<slug:slug>/rename/", Rename.as_view(), name="rename-campaign"),
        path("c/<slug:slug>/archive/", Archive.as_view(), name="archive-campaign"),
        path("c/<slug:slug>/delete/", Delete.as_view(), name="delete-campaign"),
        path("c/<slug:slug>/restore/", Restore.as_view(), name="restore-campaign"),
    ],
    tabs=[Tab("table", _("Campaign"), "armchair", 90, lambda seat: not seat.campaign.solo)],
    wording=["campaigns/lifecycle.html"],
)
