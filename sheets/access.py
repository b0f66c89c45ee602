"""Finding a browser's characters, and checking who may change one."""

from django.core.exceptions import PermissionDenied
from django.db.models import Q, QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext as _

from campaigns import sql
from campaigns.access import seat_in
from campaigns.models import Campaign, Seat
from rules.outcomes import Refusal
from sheets.models import Character

# A follower is reached from its leader's sheet, unless it has been deleted.
LISTED = Q(leader=None) | Q(deleted_at__isnull=False, leader__deleted_at=None)


def seat_with(request: HttpRequest, slug: str) -> Seat:
    """This browser's seat at the table of that character."""
    query = """
        SELECT * FROM campaigns_campaign
        WHERE id = (SELECT campaign_id FROM sheets_character WHERE slug = %s)
    """
    return seat_in(request, sql.first(Campaign, query, slug))


def require_control(seat: Seat, character: Character) -> None:
    if not character.may_be_changed_by(seat):
        message = _("Only their player or the GM can change %(name)s.")
        raise PermissionDenied(message % {"name": character.name})


def require_present(character: Character) -> None:
    if character.gone:
        raise Refusal(_("%(name)s has been deleted.") % {"name": character.name})


def characters_of(browser: str) -> QuerySet[Character]:
    """This browser's own characters in every campaign: deleted ones too."""
    own = Character.objects.filter(LISTED, owner__devices__browser=browser)
    return own.filter(campaign__deleted_at=None).select_related("campaign").order_by("-pk")


def solo_characters_of(browser: str, game: str) -> QuerySet[Character]:
    return characters_of(browser).filter(campaign__solo=True, campaign__game=game, deleted_at=None)
