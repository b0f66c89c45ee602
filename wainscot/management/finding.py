"""Finding the campaign that a host has named."""

from django.core.management import CommandError
from django.db.models import Q, QuerySet

from campaigns.models import Campaign, Role, Seat


def tables() -> QuerySet[Campaign]:
    return Campaign.objects.filter(solo=False, deleted_at=None).order_by("pk")


def gm_of(id_or_name: str) -> Seat:
    found = list(tables().filter(Q(slug=id_or_name) | Q(name__iexact=id_or_name)))
    if len(found) != 1:
        problem = "Several campaigns are" if found else "No campaign is"
        raise CommandError(f"{problem} called that. `wainscot links` lists their ids.")
    return found[0].seats.filter(role=Role.GM, removed_at=None).earliest("pk")
