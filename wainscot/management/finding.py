"""Finding the campaign that a host has named."""

from django.core.management import CommandError

from campaigns.models import Campaign, Role, Seat
from sheets.models import Character


def name_of(campaign: Campaign) -> str:
    """The private campaign of a character with no table goes by the character's name."""
    return _one_line(campaign.characters.get(leader=None).name if campaign.solo else campaign.name)


def listed() -> list[tuple[Campaign, str]]:
    """Each with its name: the tables, and then the characters that have none."""
    present = Campaign.objects.filter(deleted_at=None).order_by("pk")
    alone = Character.objects.filter(campaign__in=present.filter(solo=True), leader=None)
    lone = alone.filter(deleted_at=None).select_related("campaign").order_by("pk")
    return [
        *((table, _one_line(table.name)) for table in present.filter(solo=False)),
        *((character.campaign, _one_line(character.name)) for character in lone),
    ]


def gm_of(id_or_name: str) -> Seat:
    """A table is not hidden by a character of the same name."""
    wanted = id_or_name.casefold()
    found = [each for each, name in listed() if wanted in (each.slug, name.casefold())]
    found = [each for each in found if not each.solo] or found
    if len(found) != 1:
        problem = "Several campaigns are" if found else "No campaign is"
        raise CommandError(f"{problem} called that. `wainscot links` lists their ids.")
    return found[0].seats.filter(role=Role.GM, removed_at=None).earliest("pk")


def _one_line(name: str) -> str:
    return " ".join(name.split())
