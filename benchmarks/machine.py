"""What a result was measured on."""

import os
import platform
import subprocess
from importlib.metadata import version
from pathlib import Path

import psutil

from benchmarks.hosting.database import describe_database
from benchmarks.hosting.processes import CHECKOUT


def describe(postgres: str) -> str:
    memory = psutil.virtual_memory().total / 2**30
    packages = ", ".join(f"{name} {version(name)}" for name in ("Django", "uvicorn", "websockets"))
    return (
        f"- Machine: {_processor()}, {os.cpu_count()} cores, {memory:.0f} GiB, {platform.system()}"
        f"; load average {psutil.getloadavg()[0]:.1f} at the start\n"
        f"- Python {platform.python_version()}, {packages}, {describe_database(postgres)}\n"
        f"- Commit: {_commit()}"
    )


def _processor() -> str:
    details = Path("/proc/cpuinfo")
    lines = details.read_text().splitlines() if details.exists() else []
    names = (line.partition(":")[2].strip() for line in lines if line.startswith("model name"))
    return next(names, platform.machine())


def _commit() -> str:
    command = ["git", "describe", "--always", "--dirty= with changes"]
    try:
        return subprocess.check_output(command, cwd=CHECKOUT, text=True).strip()
    except (OSError, subprocess.CalledProcessError):
        return "unknown"
