from argparse import ArgumentParser
from typing import Any

from django.core.management import BaseCommand

from wainscot.management import DJANGO_OPTIONS
from wainscot.management.finding import gm_of, tables
from wainscot.management.printed_links import add_link_port, printable_link
from wainscot.serving import housekeeping


class Command(BaseCommand):
    help = "List the campaigns, or issue a new private link to the GM's seat of one."
    suppressed_base_arguments = DJANGO_OPTIONS

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("campaign", nargs="?", help="a campaign's id or its whole name")
        add_link_port(parser)

    def handle(self, *, campaign: str | None, port: int, **options: Any) -> None:
        housekeeping.migrate()
        if campaign is None:
            lines = [f"{table.slug}  {table.name}" for table in tables()]
            hint = "For a new GM link, add an id to this command." if lines else "No campaigns yet."
            self.stdout.write("\n".join([*lines, hint]))
            return
        seat = gm_of(campaign)
        self.stdout.write(f"Whoever opens this link becomes the GM of {seat.campaign.name}:")
        self.stdout.write(printable_link(seat, port))
