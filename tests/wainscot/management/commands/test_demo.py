import pytest
from django.core.management import call_command

from campaigns.models import Campaign
from tests.support.cast import Person


@pytest.fixture
def demo(db, capsys, monkeypatch):
    monkeypatch.setattr("wainscot.serving.housekeeping.migrate", lambda: None)

    def run(*arguments):
        call_command("demo", *arguments)
        return capsys.readouterr().out

    return run


def test_it_prints_a_link_for_the_gm_and_one_for_a_player(demo):
    printed = demo("--port", "9000").split()
    links = [word for word in printed if word.startswith("http://localhost:9000/seat/")]

    gm, player = Person(), Person()
    for person, link in zip((gm, player), links, strict=True):
        person.client.post(link)

    assert (gm.seat.is_gm, gm.seat.campaign.name) == (True, "The Hollow Oak (demo)")
    assert [mouse.name for mouse in player.seat.characters.all()] == ["Sorrel Thatch"]


def test_it_can_play_another_game(demo):
    assert demo("--game", "hm").count("/seat/") == 2
    assert Campaign.objects.get().game == "hm"
