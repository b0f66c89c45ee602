"""The bootstrap's decisions. Making an environment and running programs are stood in for."""

import subprocess
from types import SimpleNamespace
from unittest.mock import Mock

import pytest

import run


class HandedOver(Exception):
    pass


@pytest.fixture
def checkout(tmp_path, monkeypatch):
    python = tmp_path / ".venv" / "python"

    def create(folder, **options):
        folder.mkdir(exist_ok=True)
        python.touch()

    def hand_over(*arguments):
        raise HandedOver(*arguments)

    for name in ("requirements.txt", "requirements-dev.txt"):
        (tmp_path / name).write_text("mouse==1")
    fake = SimpleNamespace(
        path=tmp_path, create=Mock(side_effect=create), call=Mock(return_value=0), ensurepip=Mock()
    )
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(run, "CHECKOUT", tmp_path)
    monkeypatch.setattr(run, "ENVIRONMENT", python.parent)
    monkeypatch.setattr(run, "PYTHON", python)
    monkeypatch.setattr(run, "hand_over", hand_over)
    monkeypatch.setattr(run.venv, "create", fake.create)
    monkeypatch.setattr(subprocess, "call", fake.call)
    monkeypatch.setattr(subprocess, "run", fake.ensurepip)
    return fake


def start(*arguments):
    with pytest.raises(HandedOver) as handed:
        run.main(list(arguments))
    return handed.value.args


@pytest.mark.parametrize(
    ("typed", "meant"),
    [((), ("serve",)), (("--lan",), ("serve", "--lan")), (("links", "Oak"), ("links", "Oak"))],
)
def test_it_serves_unless_given_another_command(checkout, typed, meant):
    assert start(*typed) == (str(checkout.path / "manage.py"), *meant)


@pytest.mark.parametrize(("command", "module"), [("test", "pytest"), ("benchmark", "benchmarks")])
def test_only_tests_and_benchmarks_need_the_developers_packages(checkout, command, module):
    start()
    assert checkout.call.call_count == 1

    assert start(command, "--help") == ("-m", module, "--help")
    assert checkout.call.call_args.args[0][-1].endswith("requirements-dev.txt")


def test_check_is_still_djangos(checkout):
    assert start("check", "--deploy") == (str(checkout.path / "manage.py"), "check", "--deploy")


def test_lint_runs_every_check_and_names_those_that_failed(checkout, monkeypatch):
    monkeypatch.setattr(run.shutil, "which", lambda name: name)
    checkout.call.side_effect = lambda command, **_: "--check" in command or run.BIOME in command

    with pytest.raises(
        SystemExit, match=r"Failed: Format, Missing migrations, Scripts and styles$"
    ):
        run.main(["lint"])


def test_lint_passes_without_npx_and_says_what_it_left_out(checkout, monkeypatch, capsys):
    monkeypatch.setattr(run.shutil, "which", lambda name: None)

    with pytest.raises(SystemExit) as ended:
        run.main(["lint"])

    assert ended.value.code == 0
    assert "Scripts and styles were not checked" in capsys.readouterr().out


def test_lint_keeps_away_from_the_developers_database(checkout, monkeypatch):
    monkeypatch.setenv("DATABASE_URL", "postgres://localhost/mine")
    monkeypatch.setenv("WAINSCOT_DATA_DIR", "mine")

    with pytest.raises(SystemExit):
        run.main(["lint"])

    environment = checkout.call.call_args.kwargs["env"]
    assert environment["DATABASE_URL"] == ""
    assert environment["WAINSCOT_DATA_DIR"] != "mine"


def test_it_installs_again_only_when_the_pins_change(checkout):
    start()
    start()
    assert (checkout.create.call_count, checkout.call.call_count) == (1, 1)

    (checkout.path / "requirements.txt").write_text("mouse==2")
    start()
    assert (checkout.create.call_count, checkout.call.call_count) == (1, 2)


def test_a_failed_install_is_explained_and_tried_again(checkout):
    checkout.call.side_effect = [1, 0]
    with pytest.raises(SystemExit, match="run this again"):
        run.main([])

    start()
    assert checkout.call.call_count == 2


def test_a_python_without_venv_names_the_package(checkout):
    checkout.create.side_effect = SystemExit(1)

    with pytest.raises(SystemExit, match="apt install python3-venv"):
        run.main([])


def test_another_version_of_python_gets_a_new_environment(checkout):
    start()
    (run.ENVIRONMENT / "ready").write_text("3.0")

    start()

    assert checkout.create.call_count == 2


def test_a_developers_own_environment_is_not_wiped(checkout):
    run.ENVIRONMENT.mkdir()
    run.PYTHON.touch()

    start()

    assert not checkout.create.called
    assert checkout.ensurepip.called


def test_an_old_python_is_told_so(checkout, monkeypatch):
    monkeypatch.setattr(run, "sys", Mock(version_info=(3, 9), version="3.9.6 ", exit=run.sys.exit))

    with pytest.raises(SystemExit, match=r"3\.11 or newer, and this is 3\.9\.6"):
        run.main([])


def test_help_installs_nothing(checkout, capsys):
    run.main(["--help"])

    assert "--lan" in capsys.readouterr().out
    assert not run.ENVIRONMENT.exists()
