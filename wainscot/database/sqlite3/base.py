import threading
from collections.abc import Callable
from pathlib import Path
from typing import Any

from django.db.backends.sqlite3 import base

from wainscot.database.outages import Displaced, DisplacedInCommit
from wainscot.database.sqlite3 import files
from wainscot.database.sqlite3.guard import FileGuard, guards

# Once this process has a database open, reading its file directly would drop SQLite's locks.
_opened: set[Path] = set()


class DatabaseWrapper(base.DatabaseWrapper):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self._guard: FileGuard | None = None
        # Python can crash if a connection is closed while another thread is using it.
        self._in_use = threading.RLock()
        self.execute_wrappers.append(self._while_in_use)

    def get_new_connection(self, conn_params: dict[str, Any]) -> Any:
        path = Path(self.settings_dict["NAME"]).resolve()
        with self._in_use:
            self._guard = guards.get(path)
            if self._guard:
                self._guard.admit(self)
            elif path not in _opened:
                _opened.add(path)
                files.set_stale_log_aside(path)
            if path.exists() and not files.make_writable(path):
                # It would be read-only for as long as it stayed open, so it serves one request.
                self.close_at = 0
            return super().get_new_connection(conn_params)

    def is_usable(self) -> bool:
        """False once the file is moved or replaced. Django asks at the start of each request."""
        return self._guard is None or self._guard.is_in_place()

    def commit(self) -> None:
        with self._in_use, self.wrap_database_errors:
            if not self.is_usable():
                raise Displaced(self.settings_dict["NAME"])
            super().commit()
            if not self.is_usable():
                raise DisplacedInCommit(self.settings_dict["NAME"])

    def rollback(self) -> None:
        self._while_in_use(super().rollback)

    def close(self) -> None:
        self._while_in_use(super().close)

    def close_for_good(self, patience: float) -> None:
        """Close from any thread as the process ends. The owning thread blocks at its next query."""
        if self._in_use.acquire(timeout=patience) and self.connection:
            self.connection.close()
            self.connection = None

    def _while_in_use(self, use: Callable[..., Any], *arguments: Any) -> Any:
        with self._in_use:
            return use(*arguments)
