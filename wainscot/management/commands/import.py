from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError
from django.db import Error as DatabaseError

from rules.outcomes import Refusal
from sheets.files.campaigns.importing import check_file, importing
from wainscot.database.outages import cause_of
from wainscot.management import DJANGO_OPTIONS
from wainscot.management.printed_links import add_link_port, offer_link
from wainscot.serving import housekeeping


class Command(BaseCommand):
    help = "Make a new campaign from an exported file, and print a link to its GM's seat."
    suppressed_base_arguments = DJANGO_OPTIONS

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, help="a campaign file")
        add_link_port(parser)

    def handle(self, *, file: Path, port: int | None, **options: Any) -> None:
        try:
            with file.open("rb") as opened:
                checked = check_file(opened, from_the_host=True)
            housekeeping.migrate()
            # Make the link as part of the import, or a failure would leave a campaign out of reach.
            with importing(checked) as seat:
                link = offer_link(seat, port)
        except Refusal as refusal:
            raise CommandError(refusal) from None
        except (OSError, DatabaseError) as error:
            if cause := cause_of(error):
                raise CommandError(f"The import failed. {cause.for_the_host}") from None
            if isinstance(error, OSError) and error.filename == str(file):
                raise CommandError(f"{file} cannot be read: {error.strerror}.") from None
            raise
        self.stdout.write(link)
        if not seat.campaign.solo:
            self.stdout.write("Its Campaign tab says how the players take their seats back.")
