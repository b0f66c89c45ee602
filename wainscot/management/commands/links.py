from argparse import ArgumentParser
from typing import Any

from django.core.management import BaseCommand

from campaigns.models import Campaign
from wainscot.management import DJANGO_OPTIONS
from wainscot.management.finding import gm_of, listed
from wainscot.management.printed_links import add_link_port, offer_link
from wainscot.serving import housekeeping


class Command(BaseCommand):
    help = "List the campaigns and the characters with no table, or issue a private link to one."
    suppressed_base_arguments = DJANGO_OPTIONS

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("campaign", nargs="?", help="a campaign's id or its whole name")
        add_link_port(parser)

    def handle(self, *, campaign: str | None, port: int | None, **options: Any) -> None:
        housekeeping.migrate()
        if campaign is not None:
            self.stdout.write(offer_link(gm_of(campaign), port))
            return
        lines = [f"{each.slug}  {name}{_remark(each)}" for each, name in listed()]
        hint = "For a new link, add an id to this command." if lines else "No campaigns yet."
        self.stdout.write("\n".join([*lines, hint]))


def _remark(campaign: Campaign) -> str:
    if campaign.deleted_at:
        return "  (deleted)"
    return "  (a character with no table)" if campaign.solo else ""
