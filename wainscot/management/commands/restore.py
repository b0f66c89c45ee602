from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError
from django.db import connection

from wainscot.backups import secret_key, shelf
from wainscot.backups.restoring import restore
from wainscot.database import locks
from wainscot.management import DJANGO_OPTIONS


class Command(BaseCommand):
    help = "List the backups, or go back to one. A copy is kept of what it replaces."
    suppressed_base_arguments = DJANGO_OPTIONS

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", nargs="?", type=Path, help="a path, or a name from the list")

    def handle(self, *, file: Path | None, **options: Any) -> None:
        if connection.vendor != "sqlite":
            raise CommandError(
                "On PostgreSQL, restore with pg_restore. The steps are in docs/backups.md."
            )
        try:
            lines = _restore(file) if file else _listing()
        except OSError as error:
            raise CommandError(error) from error
        self.stdout.write("\n".join(lines))


def _listing() -> list[str]:
    folder = shelf.folder()
    lines = [
        f"  {made:%Y-%m-%d %H:%M} UTC {path.stat().st_size / 1e6:7.1f} MB  "
        f"{path.relative_to(folder)}"
        for made, path in shelf.everything()
    ]
    if not lines:
        return [f"There are no backups in {folder}. To restore one from elsewhere, add its path."]
    return [f"In {folder}:", *lines, "To restore one, stop Wainscot and add its name."]


def _restore(file: Path) -> list[str]:
    if not file.exists() and (shelf.folder() / file).exists():
        file = shelf.folder() / file
    with locks.sole_use_of_sqlite(advice="Stop it, then restore."), locks.upkeep():
        restored = restore(file)
    lines = [f"Restored {file}"]
    if restored.kept:
        lines.append(f"What it replaced is kept as {restored.kept}")
    return [*lines, _about_seats(restored.key)]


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
