from argparse import ArgumentParser
from typing import Any

from django.core.management import BaseCommand, CommandError
from django.db.models import Q

from campaigns.models import Campaign, Role
from wainscot import housekeeping
from wainscot.management import DJANGO_OPTIONS
from wainscot.management.printed_links import add_link_port, printable_link


class Command(BaseCommand):
    help = "List the campaigns, or issue a new private link to the GM's seat of one."
    suppressed_base_arguments = DJANGO_OPTIONS

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("campaign", nargs="?", help="a campaign's id or its whole name")
        add_link_port(parser)

    def handle(self, *, campaign: str | None, port: int, **options: Any) -> None:
        housekeeping.migrate()
        tables = Campaign.objects.filter(solo=False, deleted_at=None).order_by("pk")
        if campaign is None:
            lines = [f"{table.slug}  {table.name}" for table in tables]
            hint = "For a new GM link, add an id to this command." if lines else "No campaigns yet."
            self.stdout.write("\n".join([*lines, hint]))
            return
        found = list(tables.filter(Q(slug=campaign) | Q(name__iexact=campaign)))
        if len(found) != 1:
            problem = "Several campaigns are" if found else "No campaign is"
            raise CommandError(f"{problem} called that. Leave the name out to see their ids.")
        seat = found[0].seats.filter(role=Role.GM, removed_at=None).earliest("pk")
        self.stdout.write(f"Whoever opens this link becomes the GM of {found[0].name}:")
        self.stdout.write(printable_link(seat, port))
