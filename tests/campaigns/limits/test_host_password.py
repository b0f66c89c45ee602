import pytest

from campaigns.limits import rates
from tests.support.cast import Person
from tests.support.factories import PlayerFactory
from tests.support.files.campaigns import exported, upload
from tests.support.rationing import too_fast
from tests.support.reading import errors, filled
from tests.support.stored import nothing_changes

PASSWORD = "żółty cheese"


@pytest.fixture
def stranger(table, settings):
    settings.WAINSCOT_HOST_PASSWORD = PASSWORD
    return Person()


def is_asked(person, route="home"):
    return "password" in filled(person.open(route))


def test_with_none_set_nobody_is_asked(gm):
    assert not is_asked(gm)
    assert not is_asked(gm, "import-campaign")


@pytest.mark.parametrize("path", ["/", "/demo/"])
@pytest.mark.parametrize("given", ["", "mouldy cheese", "\0"])
def test_a_wrong_one_starts_nothing_and_keeps_the_name(stranger, path, given):
    with nothing_changes():
        reply = stranger.client.post(path, {"name": "Brambles", "password": given})
    assert list(errors(reply)) == ["password"]
    assert filled(reply)["name"] == ["Brambles"]
    assert is_asked(stranger)


def test_it_is_remembered_until_it_changes(stranger, settings):
    assert stranger.client.post("/", {"name": "Brambles", "password": PASSWORD}).status_code == 302
    assert not is_asked(stranger)
    assert stranger.client.post("/", {"name": "Nettles"}).status_code == 302
    assert PASSWORD not in str(dict(stranger.client.session))
    settings.WAINSCOT_HOST_PASSWORD = "another"
    assert list(errors(stranger.client.post("/", {"name": "Thorns"}))) == ["password"]
    assert stranger.open("party", stranger.seat.campaign.slug).status_code == 200


def test_it_is_not_asked_again_because_the_name_was_missing(stranger):
    reply = stranger.client.post("/", {"password": PASSWORD})
    assert list(errors(reply)) == ["name"]
    assert "password" not in filled(reply)


def test_an_import_asks_before_the_file_is_chosen(stranger, gm):
    file = exported(gm)
    assert is_asked(stranger, "import-campaign")
    with nothing_changes():
        assert list(errors(upload(stranger, file))) == ["password"]
    stranger.post("import-campaign", password=PASSWORD)
    assert upload(stranger, file).status_code == 302
    assert stranger.seat.is_gm


def test_joining_and_a_mouse_with_no_table_never_need_it(stranger, table):
    assert PlayerFactory(table=table, name="Wren").seat.campaign == table.campaign
    assert stranger.roll_solo("Drifter").campaign.solo


def test_after_many_wrong_ones_even_the_right_one_waits(stranger, rationing):
    rationing.allow(rates.PASSWORDS, 2)
    for given in ("", "", "brie", "feta"):
        assert stranger.client.post("/", {"password": given}).status_code == 422
    right = {"name": "Brambles", "password": PASSWORD}
    reply = stranger.client.post("/", right)
    assert "too many wrong passwords" in too_fast(reply)
    assert filled(reply)["name"] == ["Brambles"]
    rationing.now += int(reply["Retry-After"])
    assert stranger.client.post("/", right).status_code == 302
