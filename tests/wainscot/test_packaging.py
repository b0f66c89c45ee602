import re
import subprocess
import sys
import tomllib
from zipfile import ZipFile

import pytest
from hatchling.builders.wheel import WheelBuilder

from tests.support.server import CHECKOUT, host_environment

PROJECT = tomllib.loads((CHECKOUT / "pyproject.toml").read_text("utf-8"))["project"]


def pins(lines):
    """Every line must be an exact pin."""
    lines = [line for line in lines if line and not line.lstrip().startswith("#")]
    return {re.match(r"([\w.-]+)(?:\[.*\])?==([\w.]+)", line).groups() for line in lines}


def pins_in(name):
    return pins((CHECKOUT / name).read_text().splitlines())


def test_the_requirements_files_agree_with_the_project_and_each_other():
    assert pins(PROJECT["dependencies"]) <= pins_in("requirements.txt")
    assert pins(PROJECT["optional-dependencies"]["dev"]) <= pins_in("requirements-dev.txt")
    assert pins_in("requirements.txt") <= pins_in("requirements-dev.txt")


@pytest.fixture(scope="module")
def unpacked(tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    (wheel,) = WheelBuilder(str(CHECKOUT)).build(directory=str(folder), versions=["standard"])
    with ZipFile(wheel) as archive:
        archive.extractall(folder / "unpacked")
    return folder / "unpacked"


@pytest.mark.parametrize("folder", ["templates", "static"])
def test_the_wheel_carries_every_template_and_static_file(unpacked, folder):
    def listing(root):
        return {path.relative_to(root) for path in root.rglob("*.*") if path.name[0] != "."}

    assert listing(unpacked / "wainscot" / folder) == listing(CHECKOUT / folder)


def test_the_wheel_draws_a_page_away_from_the_checkout(unpacked, tmp_path):
    script = (
        "from django.test import Client; import wainscot.serving.housekeeping as h; h.migrate();"
        "from wainscot.serving import static_files; static_files.collect();"
        "print(h.__file__, Client().get('/').status_code)"
    )
    result = subprocess.run(
        [sys.executable, "-m", "wainscot", "shell", "--no-imports", "--command", script],
        cwd=unpacked,
        env=host_environment(tmp_path, DATABASE_URL=""),
        capture_output=True,
        text=True,
    )

    assert result.stdout == f"{unpacked / 'wainscot/serving/housekeeping.py'} 200\n", result.stderr


def test_the_docker_image_is_built_from_all_that_the_wheel_needs(unpacked):
    admitted = set(re.findall(r"^!(.+)", (CHECKOUT / ".dockerignore").read_text(), re.MULTILINE))

    assert {package.parent.name for package in unpacked.glob("*/__init__.py")} <= admitted
