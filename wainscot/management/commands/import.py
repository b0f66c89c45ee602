from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError

from exchange.archives.importing import MOST_ON_DISK, check_file, import_campaign
from exchange.files import check_size
from rules.outcomes import Refusal
from wainscot.management import DJANGO_OPTIONS
from wainscot.management.printed_links import add_link_port, printable_link
from wainscot.serving import housekeeping


class Command(BaseCommand):
    help = "Make a new campaign from an exported file, and print a link to its GM's seat."
    suppressed_base_arguments = DJANGO_OPTIONS

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, help="a campaign file")
        add_link_port(parser)

    def handle(self, *, file: Path, port: int, **options: Any) -> None:
        try:
            check_size(file.stat().st_size, MOST_ON_DISK)
            checked = check_file(file.read_bytes(), most_bytes=MOST_ON_DISK)
            housekeeping.migrate()
            seat = import_campaign(checked)
        except OSError as error:
            raise CommandError(f"{error.filename} cannot be read: {error.strerror}.") from None
        except Refusal as refusal:
            raise CommandError(refusal) from None
        self.stdout.write(f"Whoever opens this link becomes the GM of {seat.campaign.name}:")
        self.stdout.write(printable_link(seat, port))
        self.stdout.write("Its Campaign tab says how the players take their seats back.")
