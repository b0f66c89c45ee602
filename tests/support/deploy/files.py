"""What the Compose file and the Dockerfile say."""

import json
import os
import re
import shutil
import subprocess
import warnings

import pytest

from tests.support.server import CHECKOUT

DOCKERFILE = (CHECKOUT / "Dockerfile").read_text()


def program(name):
    if found := shutil.which(name):
        return found
    message = f"THE TESTS OF DEPLOYMENT DID NOT RUN: {name} was not found."
    if os.environ.get("CI"):
        pytest.fail(message)
    warnings.warn(message, stacklevel=1)
    pytest.skip(message)


def compose(**settings):
    """The file as Compose resolves it with these settings alone. It needs no Docker engine."""
    result = subprocess.run(
        [program("docker-compose"), "--env-file", os.devnull, "config", "--format", "json"],
        cwd=CHECKOUT,
        env={"PATH": os.environ["PATH"], "HOME": os.devnull, **settings},
        capture_output=True,
        text=True,
        timeout=60,
    )
    assert result.returncode == 0, result.stderr
    assert "variable is not set" not in result.stderr
    return json.loads(result.stdout)


def image_commands():
    """The health check's, then the container's own."""
    return [json.loads(found) for found in re.findall(r"CMD (\[.*\])", DOCKERFILE)]
