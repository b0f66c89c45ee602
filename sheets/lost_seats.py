"""The way back for a browser that has no seat at the campaign or sheet that it asks for."""

from django.http import HttpRequest, HttpResponse
from django.urls import path, reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache

from campaigns import joining
from campaigns.models import Campaign
from campaigns.registry import Feature
from campaigns.replies import error_reply


def no_seat(request: HttpRequest, slug: str) -> HttpResponse:
    """The 404 page. It is the same whether or not the address names anything."""
    message = _(
        "There is nothing here, or this browser has no seat at that table. "
        "It may have lost its cookie, or the GM may have removed the seat or the campaign."
    )
    way_back = reverse("knock-by-name", args=[slug])
    return error_reply(request, 404, _("Nothing behind this panel"), message, way_back=way_back)


@joining.page_with_form
@never_cache
def rejoin(request: HttpRequest, slug: str) -> HttpResponse:
    """The slug is a campaign's or a character's."""
    present = Campaign.objects.filter(deleted_at=None)
    campaign = present.filter(slug=slug).first() or present.filter(characters__slug=slug).first()
    return joining.rejoin_by_name_page(request, campaign)


FEATURE = Feature(urls=[path("again/<slug:slug>/", rejoin, name="knock-by-name")])
