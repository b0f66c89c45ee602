from typing import Any

from django.core.management import CommandError
from django.core.management.commands.migrate import Command as MigrateCommand
from django.db import connection
from django.db.migrations.recorder import MigrationRecorder

from wainscot.backups.making import back_up_before_upgrade
from wainscot.database import locks, versions


class Command(MigrateCommand):
    """Django's own, but it refuses a newer version's database, and backs SQLite up first."""

    def handle(self, *args: Any, **options: Any) -> None:
        with locks.upkeep(), locks.across_hosts("migrate"):
            applied = MigrationRecorder(connection).applied_migrations()
            # --prune is how a developer forgets migrations that are gone.
            if not options["prune"] and (objection := versions.objection(applied)):
                raise CommandError(f"The database {connection.settings_dict['NAME']} {objection}")
            self.needs_backup = bool(applied) and connection.vendor == "sqlite"
            super().handle(*args, **options)

    def migration_progress_callback(
        self, action: str, migration: Any = None, fake: bool = False
    ) -> None:
        # Only here is it certain that something is about to change, whatever the options.
        if self.needs_backup and action in ("apply_start", "unapply_start"):
            self.needs_backup = False
            try:
                made = back_up_before_upgrade()
            except CommandError as error:
                raise CommandError(f"{error} Without one, the database is not upgraded.") from error
            self.stderr.write(f"Upgrading the database. Its backup is {made}", style_func=str)
        super().migration_progress_callback(action, migration, fake)
