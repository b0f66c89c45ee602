from contextlib import ExitStack
from typing import Any

from django.core.management import CommandError
from django.core.management.commands.migrate import Command as MigrateCommand
from django.db import connection, transaction
from django.db.migrations.recorder import MigrationRecorder

from wainscot.backups import missing, staging
from wainscot.backups.making import backed_up_for_upgrade
from wainscot.database import counters, locks, versions


class Command(MigrateCommand):
    """Django's own, but it refuses a newer database, backs up first, and is one transaction."""

    def handle(self, *args: Any, **options: Any) -> None:
        with locks.maintenance(), locks.across_hosts("migrate"), ExitStack() as self.upgrade:
            staging.clear_up()
            if loss := missing.loss():
                self._say(f"{loss}\nAn empty database is being made.")
            applied = MigrationRecorder(connection).applied_migrations()
            # --prune is how a developer forgets migrations that are gone.
            if not options["prune"] and (incompatibility := versions.incompatibility(applied)):
                raise CommandError(
                    f"The database {connection.settings_dict['NAME']} {incompatibility}"
                )
            self.has_begun, self.has_data = False, versions.is_ours(applied)
            super().handle(*args, **options)

    def migration_progress_callback(
        self, action: str, migration: Any = None, fake: bool = False
    ) -> None:
        # Only here is it certain that something is about to change, whatever the options.
        if action in ("apply_start", "unapply_start") and not self.has_begun:
            self.has_begun = True
            self._begin()
        if action in ("apply_success", "unapply_success"):
            # PostgreSQL alters no table whose rows still wait for their checks.
            connection.check_constraints()
            # SQLite alters a table by making it anew, and so forgets the ids of deleted rows.
            counters.raise_to(connection, self.highest)
        super().migration_progress_callback(action, migration, fake)

    def _begin(self) -> None:
        if self.has_data:
            made = self.upgrade.enter_context(backed_up_for_upgrade())
            self._say(f"Upgrading the database. Its backup is {made}")
        # SQLite can alter tables only with these off, and cannot turn them off in a transaction.
        self.upgrade.enter_context(connection.constraint_checks_disabled())
        self.upgrade.enter_context(transaction.atomic())
        self.highest = counters.read(connection)

    def _say(self, text: str) -> None:
        self.stderr.write(text, style_func=str)
