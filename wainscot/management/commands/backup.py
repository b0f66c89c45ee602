from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError

from wainscot.backups import secret_key, staging
from wainscot.backups.making import back_up
from wainscot.database import locks
from wainscot.management import DJANGO_OPTIONS


class Command(BaseCommand):
    help = "Copy every campaign to one file. Wainscot can stay running."
    suppressed_base_arguments = DJANGO_OPTIONS

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "file",
            nargs="?",
            type=Path,
            help="a new file, or a folder to put one in; default: backups/ in the data folder",
        )

    def handle(self, *, file: Path | None, **options: Any) -> None:
        if file and not file.suffix and not file.exists():
            # An unplugged drive must not pass for the name of a file on this one.
            raise CommandError(f"There is no folder {file}. For a file, end its name in .sqlite3.")
        with locks.maintenance():
            staging.clear_up()
            made = back_up(file)
        self.stdout.write(f"Backed up to {made}")
        self.stdout.write(
            "Keep it private. Keep WAINSCOT_SECRET_KEY too: the backup does not hold it."
            if secret_key.is_from_environment()
            else "Keep it private: it holds every campaign, and the key to every seat."
        )
