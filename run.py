#!/usr/bin/env python3
"""Run Wainscot from a checkout, with nothing installed but Python.

python3 run.py [--port N]           serve the table, on port 8000 unless told
python3 run.py --lan                also let phones on this network in
python3 run.py links [CAMPAIGN]     list the campaigns, or issue a new GM link for one
python3 run.py demo                 make a sample campaign to look round
python3 run.py export CAMPAIGN      write a whole campaign to one file
python3 run.py import FILE          make a new campaign from such a file
python3 run.py backup [FILE]        copy every campaign to one file, even while serving
python3 run.py restore [FILE]       list the backups, or go back to one
python3 run.py inspect FILE         print what a character file holds
python3 run.py test [PYTEST ARGS]   run the tests
python3 run.py lint                 check style, types, layers and migrations
python3 run.py benchmark [PART]     measure how fast it is

Settings, and how to let remote friends in: docs/hosting.md
"""

# Annotations stay unevaluated, so that an old Python gets far enough to report that it is too old.
from __future__ import annotations

import hashlib
import os
import shutil
import signal
import subprocess
import sys
import venv
from pathlib import Path
from tempfile import TemporaryDirectory

CHECKOUT = Path(__file__).resolve().parent
ENVIRONMENT = CHECKOUT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
OLDEST_PYTHON = (3, 11)
# The commands that run a module, and need the developers' packages for it.
FOR_DEVELOPERS = {"test": "pytest", "benchmark": "benchmarks"}
BIOME = "@biomejs/biome@2.6.12"


def make_environment() -> None:
    ready = ENVIRONMENT / "ready"
    version = f"{sys.version_info[0]}.{sys.version_info[1]}"
    if ready.exists() and ready.read_text() == version and PYTHON.exists():
        return
    print("Making a private Python environment in .venv ...", flush=True)
    try:
        if PYTHON.exists() and not ready.exists():
            # A developer's own, or one left half made. Keep what is in it.
            subprocess.run([str(PYTHON), "-m", "ensurepip"], check=True, capture_output=True)
        else:
            venv.create(ENVIRONMENT, with_pip=True, clear=True, symlinks=os.name != "nt")
    except (OSError, subprocess.CalledProcessError, SystemExit):
        sys.exit(
            f"Could not make {ENVIRONMENT}. Check that the folder can be written. "
            "On Debian or Ubuntu, first run: sudo apt install python3-venv"
        )
    # Packages belong to one version of Python, so an upgrade makes the environment again.
    ready.write_text(version)


def install(requirements: str) -> None:
    pins = CHECKOUT / requirements
    stamp = ENVIRONMENT / f"{requirements}.installed"
    fingerprint = hashlib.sha256(pins.read_bytes()).hexdigest()
    if stamp.exists() and stamp.read_text() == fingerprint:
        return
    print(f"Installing {requirements}. This is needed only once ...", flush=True)
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    if subprocess.call([*pip, "--requirement", str(pins)]):
        sys.exit("The install failed. Check the network connection, then run this again.")
    stamp.write_text(fingerprint)


def lint() -> None:
    """Run every check that is not a test, and exit with the names of those that failed."""
    python = str(PYTHON)
    checks = {
        "Lint": [python, "-m", "ruff", "check"],
        "Format": [python, "-m", "ruff", "format", "--check"],
        "Types": [python, "-m", "mypy"],
        "Layers": [str(PYTHON.with_name("lint-imports")), "--no-logo"],
        "Missing migrations": [python, "manage.py", "makemigrations", "--check", "--dry-run"],
    }
    if npx := shutil.which("npx"):
        checks["Scripts and styles"] = [npx, "--yes", BIOME, "ci"]
    failed = []
    # Two of them load Django's settings, which must not touch the developer's own data.
    with TemporaryDirectory() as folder:
        environment = {**os.environ, "WAINSCOT_DATA_DIR": folder, "DATABASE_URL": ""}
        for name, command in checks.items():
            print(f"\n== {name}", flush=True)
            if subprocess.call(command, cwd=CHECKOUT, env=environment):
                failed.append(name)
    if not npx:
        print("\nScripts and styles were not checked: Biome needs npx, which comes with Node.js.")
    sys.exit(f"\nFailed: {', '.join(failed)}" if failed else 0)


def hand_over(*arguments: str) -> None:
    """Replace this process with the environment's Python."""
    command = [str(PYTHON), *arguments]
    if os.name != "nt":
        os.execv(PYTHON, command)
    # Windows has no true exec. Ctrl-C reaches the child too, which knows how to stop.
    signal.signal(signal.SIGINT, lambda *_: None)
    sys.exit(subprocess.call(command))


def main(arguments: list[str]) -> None:
    if sys.version_info < OLDEST_PYTHON:
        sys.exit(f"Wainscot needs Python 3.11 or newer, and this is {sys.version.split()[0]}.")
    if arguments in (["-h"], ["--help"]):
        print(__doc__, end="")
        return
    make_environment()
    install("requirements.txt")
    if arguments[:1] == ["lint"]:
        install("requirements-dev.txt")
        lint()
    if arguments and arguments[0] in FOR_DEVELOPERS:
        install("requirements-dev.txt")
        os.chdir(CHECKOUT)
        hand_over("-m", FOR_DEVELOPERS[arguments[0]], *arguments[1:])
    if not arguments or arguments[0].startswith("-"):
        arguments = ["serve", *arguments]
    hand_over(str(CHECKOUT / "manage.py"), *arguments)


if __name__ == "__main__":
    try:
        main(sys.argv[1:])
    except KeyboardInterrupt:
        sys.exit(130)
