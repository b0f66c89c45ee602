import json
import sys
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandParser

from rules.outcomes import Refusal
from sheets.files.characters import MOST_BYTES, read_character
from sheets.games import character_files


class Command(BaseCommand):
    help = "Print what a character file holds, as JSON. It needs no database."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path, help="from Wainscot, or a tool that it imports from")

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        try:
            with file.open("rb") as opened:
                found = read_character(opened.read(MOST_BYTES + 1), character_files())
        except OSError as error:
            # Not a CommandError, whose name Django would put before the cause.
            sys.exit(f"{file} cannot be read: {error.strerror}.")
        except Refusal as refusal:
            sys.exit(str(refusal))
        for place, value in found.unread.items():
            self.stderr.write(f"Not understood, at {place}: {value[:60]!r}")
        self.stdout.write(json.dumps(found.as_written(), indent=2))
