"""Windows' redirection is stood in for by a link, which `resolve` sees through as it does there."""

import pytest

from wainscot.folder.store_python import lasting_folder


@pytest.fixture
def usual(tmp_path):
    return tmp_path / "Local" / "wainscot"


@pytest.fixture
def instead(tmp_path):
    return tmp_path / ".wainscot"


def in_package(usual, version, campaigns=None):
    package = f"Packages/PythonSoftwareFoundation.Python.{version}_qbz5n2kfra8p0"
    folder = usual.parent / package / "LocalCache" / "Local" / "wainscot"
    folder.mkdir(parents=True)
    if campaigns:
        (folder / "wainscot.sqlite3").write_text(campaigns)
    return folder


def campaigns(folder):
    return (folder / "wainscot.sqlite3").read_text()


def test_another_python_keeps_the_usual_folder(usual, instead):
    assert lasting_folder(usual, instead) == usual
    assert not instead.exists()


def test_the_stores_python_starts_outside_its_package(usual, instead, capsys):
    usual.symlink_to(in_package(usual, "3.12"))

    assert lasting_folder(usual, instead) == instead
    assert capsys.readouterr().err == ""


def test_campaigns_in_its_package_are_moved_out_and_found_again(usual, instead, capsys):
    usual.symlink_to(in_package(usual, "3.12", "The Hollow Oak"))

    for _ in range(2):
        assert campaigns(lasting_folder(usual, instead)) == campaigns(instead) == "The Hollow Oak"
    assert capsys.readouterr().err.count(f"to {instead}") == 1


@pytest.mark.parametrize("from_the_store", [True, False])
def test_the_next_python_finds_them_too(usual, instead, from_the_store):
    in_package(usual, "3.11", "The Hollow Oak")
    if from_the_store:
        usual.symlink_to(in_package(usual, "3.12"))

    assert lasting_folder(usual, instead) == instead
    assert campaigns(instead) == "The Hollow Oak"


def test_campaigns_in_the_usual_folder_stay_there(usual, instead):
    in_package(usual, "3.11", "Long ago")
    usual.mkdir()
    (usual / "wainscot.sqlite3").write_text("The Hollow Oak")

    assert lasting_folder(usual, instead) == usual


def test_a_folder_that_cannot_be_moved_is_used_where_it_is(usual, instead):
    folder = in_package(usual, "3.11", "The Hollow Oak")
    instead.write_text("in the way")

    assert lasting_folder(usual, instead) == folder
