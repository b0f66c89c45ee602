import os
import sys
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError
from django.db import DatabaseError

from wainscot.backups import revocations, secret_key, staging, storage
from wainscot.backups.making import one_line
from wainscot.backups.restoring import Restored, restore
from wainscot.database import locks
from wainscot.folder import DATABASE_FILE
from wainscot.management import DJANGO_OPTIONS
from wainscot.serving import housekeeping

_REVOCATIONS_UNKNOWN = (
    "The database that it replaced was missing, empty or unreadable, so a link that was revoked "
    "since the backup may work again, and a removed seat may be back."
)


class Command(BaseCommand):
    help = "List the backups, or go back to one. A copy is kept of what it replaces."
    suppressed_base_arguments = DJANGO_OPTIONS

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", nargs="?", type=Path, help="a path, or a name from the list")
        parser.add_argument(
            "--end-links",
            action="store_true",
            help="end every private link and invite link, after the restore or without one",
        )

    def handle(self, *, file: Path | None, end_links: bool, **options: Any) -> None:
        try:
            if file:
                restored = self._restore(file)
                end_links = end_links or (
                    not restored.knew_revocations and self._offer_to_end_links()
                )
            if end_links:
                self._end_links()
            elif not file:
                self.stdout.write("\n".join(_listing()))
        except (OSError, DatabaseError) as error:
            raise CommandError(one_line(error)) from error

    def _restore(self, file: Path) -> Restored:
        if not file.exists() and (storage.folder() / file).exists():
            file = storage.folder() / file
        if (file / DATABASE_FILE).is_file():
            file /= DATABASE_FILE
        with locks.no_server(), locks.maintenance(), locks.across_hosts("migrate"):
            staging.clear_up()
            restored = restore(file)
        lines = [f"Restored {file}"]
        if isinstance(restored.kept, str):
            lines.append(f"The tables that it replaced are kept in the schema {restored.kept}")
        elif restored.kept:
            lines.append(f"What it replaced is kept as {restored.kept}")
        lines.append(_about_seats(restored.key))
        lines += [
            f"The GM of {slug} joined after this backup. `wainscot links {slug}` lets them back in."
            for slug in restored.without_gm
        ]
        lines.append(
            "Links and seats that were ended since stay ended."
            if restored.knew_revocations
            else _REVOCATIONS_UNKNOWN
        )
        self.stdout.write("\n".join(lines))
        return restored

    def _offer_to_end_links(self) -> bool:
        self.stdout.write("To end every link, run `wainscot restore --end-links`.")
        # Ask the descriptor, since `terminal.Output` always denies being a terminal.
        if not (sys.stdin.isatty() and os.isatty(1)):
            return False
        self.stdout.write("End them now? [y/N] ", ending="")
        self.stdout.flush()
        return sys.stdin.readline().strip().lower() in ("y", "yes")

    def _end_links(self) -> None:
        housekeeping.migrate()
        revocations.end_every_link()
        self.stdout.write(
            "Every link is ended, and the browsers that came by a private link are signed out. "
            "`wainscot links` lets a GM back in. Each GM has a new invite link, and should look "
            "over the seats under Campaign."
        )


def _listing() -> list[str]:
    folder = storage.folder()
    lines = [
        f"  {made:%Y-%m-%d %H:%M} UTC {path.stat().st_size / 1e6:7.1f} MB  "
        f"{path.relative_to(folder)}"
        for made, path in storage.everything(settings.WAINSCOT_DATA_DIR)
    ]
    if not lines:
        return [f"There are no backups in {folder}. To restore one from elsewhere, add its path."]
    return [f"In {folder}:", *lines, "To restore one, stop Wainscot and add its name."]


def _about_seats(key: str) -> str:
    if not key:
        return (
            "It came with no secret key. Browsers keep their seats if this Wainscot has the key "
            "of the one that made it. If not, `wainscot links` lets each GM back in."
        )
    if key != settings.SECRET_KEY and secret_key.is_from_environment():
        return (
            "WAINSCOT_SECRET_KEY is not the backup's key, so browsers will lose their seats. "
            "To keep them, unset it and restore again."
        )
    return "Start Wainscot at the same address as before, and browsers keep their seats."
