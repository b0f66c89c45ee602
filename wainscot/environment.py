"""Reading the host's settings. Each mistake gets a message that names the fix."""

import atexit
import os
import re
import secrets
import sys
import tempfile
from collections.abc import Callable
from ipaddress import ip_network
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import dj_database_url
import platformdirs
from django.core.exceptions import ImproperlyConfigured
from filelock import FileLock

from wainscot.backups import storage
from wainscot.backups.secret_key import read_key
from wainscot.folder import DATABASE_FILE, KEY_FILE, ownership, store_python

# What Django accepts in a Host header.
_HOST = re.compile(r"[a-z0-9][a-z0-9.-]*|[a-f0-9]*:[a-f0-9.:]+")
_SQLITE_OPTIONS = {
    # Each thread has a cache, which any other thread's write empties: 256 kB is plenty.
    "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; PRAGMA cache_size=-256",
    "transaction_mode": "IMMEDIATE",
    "timeout": 20,
}
# A network that drops every packet is given up on in 20 seconds. libpq passes over any of these
# that the system lacks.
_POSTGRESQL_OPTIONS = {
    "connect_timeout": 5,
    "keepalives_idle": 10,
    "keepalives_interval": 2,
    "keepalives_count": 5,
    "tcp_user_timeout": 20_000,
}
# One connection for each thread that serves requests or renders pushes.
_FULL_POOL = 24
# Enough that writers who wait for a lock cannot hold every connection.
SMALLEST_POOL = 10


def data_folder() -> Path:
    chosen = os.environ.get("WAINSCOT_DATA_DIR")
    folder = Path(chosen).expanduser() if chosen else platformdirs.user_data_path("wainscot", False)
    try:
        if not chosen and sys.platform == "win32":
            folder = store_python.lasting_folder(folder, Path.home() / ".wainscot")
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError as error:
        raise _unwritable(folder, error) from error
    atexit.register(ownership.hand_back, folder.resolve())
    return folder.resolve()


def secret_key(folder: Path) -> str:
    """The key that signs cookies: made on the first run, and replaced only by a restore."""
    if chosen := os.environ.get("WAINSCOT_SECRET_KEY"):
        return chosen
    try:
        return stored_secret(folder / KEY_FILE, make=lambda: _missing_key(folder))
    except OSError as error:
        raise _unwritable(folder, error) from error


def _missing_key(folder: Path) -> str:
    """A new key would sign every browser out, so the newest backup's is put back."""
    for backup in reversed(storage.everything(folder)):
        if key := read_key(backup.path):
            print(
                f"{folder / KEY_FILE} was missing. It has been put back from {backup.path}, "
                "so browsers keep their seats.",
                file=sys.stderr,
            )
            return key
    if (folder / DATABASE_FILE).exists() or storage.everything(folder):
        print(
            f"{folder / KEY_FILE} was missing, and no backup holds it, so it is new. To give "
            "browsers their seats back, put the old file in its place, or set WAINSCOT_SECRET_KEY "
            "as it was. Failing that, `wainscot links` lets each GM back in.",
            file=sys.stderr,
        )
    return _random_secret()


def _random_secret() -> str:
    return secrets.token_urlsafe(50)


def stored_secret(path: Path, make: Callable[[], str] = _random_secret) -> str:
    """The secret in the file. The first caller makes it, readable only by its owner."""
    with FileLock(f"{path}.lock"):
        path.touch(mode=0o600)
        if not path.read_text().strip():
            path.write_text(make())
        return path.read_text().strip()


def public_url(text: str) -> str:
    """WAINSCOT_URL as a browser would write it in an Origin header, or "" if it is not set."""
    if not text.strip():
        return ""
    example = "as in WAINSCOT_URL=https://mice.example.org"
    try:
        parts = urlsplit(text.strip())
        host, port = (parts.hostname or "").encode("idna").decode(), parts.port
    except ValueError as error:
        raise ImproperlyConfigured(f"WAINSCOT_URL is not an address. Write it {example}") from error
    if parts.scheme not in ("http", "https") or not host:
        raise ImproperlyConfigured(f"WAINSCOT_URL must begin with https:// or http://, {example}")
    if parts.path.strip("/") or parts.query or parts.fragment or parts.username:
        raise ImproperlyConfigured(
            f"WAINSCOT_URL must be a host name of its own, with nothing after it, {example}"
        )
    if not _HOST.fullmatch(host):
        raise ImproperlyConfigured(
            f"WAINSCOT_URL must name one host, in letters, digits, dots and hyphens, {example}"
        )
    host = f"[{host}]" if ":" in host else host
    usual_port = 443 if parts.scheme == "https" else 80
    return f"{parts.scheme}://{host}" + ("" if port in (None, usual_port) else f":{port}")


def proxies(text: str) -> list[str]:
    """The proxies whose X-Forwarded-For is believed. Uvicorn would ignore a mistake silently."""
    try:
        return [str(ip_network(part.strip())) for part in (text or "127.0.0.1,::1").split(",")]
    except ValueError as error:
        raise ImproperlyConfigured(
            "WAINSCOT_PROXIES must list addresses or networks, "
            f"as in WAINSCOT_PROXIES=10.0.0.2,10.1.0.0/24: {error}"
        ) from error


def whole_number(name: str, *, default: int, least: int) -> int:
    text = os.environ.get(name, "").strip() or str(default)
    if not text.isdecimal() or int(text) < least:
        raise ImproperlyConfigured(f"{name} must be a whole number, {least} or more.")
    return int(text)


def database(url: str, folder: Path) -> dict[str, Any]:
    problem = (
        "DATABASE_URL must look like postgres://user:password@host:5432/name, with any "
        "punctuation in the password percent-encoded. Leave it unset to use SQLite."
    )
    try:
        chosen: dict[str, Any] = dict(dj_database_url.parse(url)) if url else {}
    except ValueError as error:
        raise ImproperlyConfigured(problem) from error
    # Without a name, SQLite would keep everything in memory and lose it.
    if url and chosen.get("NAME") in (None, "", ":memory:"):
        raise ImproperlyConfigured(problem)
    sqlite = "django.db.backends.sqlite3"
    if chosen.get("ENGINE", sqlite) == sqlite:
        name = chosen.get("NAME", str(folder / DATABASE_FILE))
        return sqlite_database(name)
    if chosen["ENGINE"] != "django.db.backends.postgresql":
        raise ImproperlyConfigured(problem)
    size = whole_number("WAINSCOT_POOL_SIZE", default=_FULL_POOL, least=SMALLEST_POOL)
    # Left to retry, the pool would pause ever longer, and fail requests after an outage was over.
    pool = {"min_size": 1, "max_size": size, "timeout": 10, "reconnect_timeout": 1}
    options = {**_POSTGRESQL_OPTIONS, **chosen.get("OPTIONS", {}), "pool": pool}
    return {**chosen, "OPTIONS": options, "CONN_HEALTH_CHECKS": True}


def sqlite_database(file: str) -> dict[str, Any]:
    return {
        "ENGINE": "wainscot.database.sqlite3",
        "NAME": file,
        "OPTIONS": _SQLITE_OPTIONS,
        "CONN_MAX_AGE": None,
        "CONN_HEALTH_CHECKS": True,
    }


def _unwritable(folder: Path, error: OSError) -> ImproperlyConfigured:
    return ImproperlyConfigured(
        f"The data folder {folder} cannot be written ({error.strerror}). "
        "Set WAINSCOT_DATA_DIR to one that can."
    )
