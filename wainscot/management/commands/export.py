import os
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError

from campaigns.models import Seat
from sheets.files.campaigns.exporting import file_name, write_campaign
from wainscot.management import DJANGO_OPTIONS
from wainscot.management.finding import gm_of, name_of
from wainscot.serving import housekeeping


class Command(BaseCommand):
    help = "Write a whole campaign, with the GM's secrets, to one file."
    suppressed_base_arguments = DJANGO_OPTIONS

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "campaign", help="a campaign's id or its whole name, or a lone character's"
        )
        parser.add_argument(
            "file", nargs="?", type=Path, help="a new file; named for the campaign if left out"
        )

    def handle(self, *, campaign: str, file: Path | None, **options: Any) -> None:
        housekeeping.migrate()
        seat = gm_of(campaign)
        file = file or Path(file_name(seat))
        try:
            if file.exists():
                raise CommandError(f"{file} is already there. Name another file.")
            _write_whole(file, seat)
        except OSError as error:
            raise CommandError(f"{file} cannot be written: {error.strerror}.") from None
        self.stdout.write(f"{name_of(seat.campaign)} is in {file.resolve()}")


def _write_whole(file: Path, seat: Seat) -> None:
    """Write under a temporary name, and rename only once all of it is on the disk."""
    unfinished = file.with_name(f"{file.name}.unfinished")
    try:
        unfinished.touch(mode=0o600)
        with unfinished.open("wb") as stream:
            write_campaign(seat, stream)
            stream.flush()
            os.fsync(stream.fileno())
        unfinished.rename(file)
    finally:
        unfinished.unlink(missing_ok=True)
