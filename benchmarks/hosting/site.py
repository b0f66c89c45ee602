"""A Wainscot of the benchmark's own: a data folder and a database, both thrown away after."""

import subprocess
import sys
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.failure import Failure
from benchmarks.hosting.database import throwaway_database
from benchmarks.hosting.processes import CHECKOUT, Server, clean_environment, serving
from benchmarks.plans import ORDER, PLANS, Order, Plan


class Site:
    def __init__(self, folder: Path, database_url: str) -> None:
        self.folder = folder
        self.environment = clean_environment() | {
            "DJANGO_SETTINGS_MODULE": "wainscot.settings",
            "DATABASE_URL": database_url,
            "WAINSCOT_DATA_DIR": str(folder),
            "WAINSCOT_RATE_LIMITS": "off",
        }

    def seed(self, order: Order) -> list[Plan]:
        """Fill the database. Tables from an earlier order are kept, and count towards this one."""
        seeding = subprocess.run(
            [sys.executable, "-m", "benchmarks.campaign"],
            cwd=CHECKOUT,
            env=self.environment,
            input=ORDER.dump_json(order),
            stdout=subprocess.PIPE,
        )
        if seeding.returncode:
            raise Failure("The campaigns could not be made.")
        return PLANS.validate_json(seeding.stdout)

    def serve(self, workers: int = 1) -> AbstractContextManager[Server]:
        several = ("--workers", str(workers)) if workers > 1 else ()
        return serving("wainscot", "serve", "--port", "0", *several, environment=self.environment)


@contextmanager
def throwaway_site(postgres: str) -> Iterator[Site]:
    with TemporaryDirectory(prefix="wainscot-") as folder, throwaway_database(postgres) as url:
        yield Site(Path(folder), url)
