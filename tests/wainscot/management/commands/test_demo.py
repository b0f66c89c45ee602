from campaigns.models import Campaign
from tests.cast import Person
from tests.server import run_wainscot


def test_it_prints_a_link_for_the_gm_and_one_for_a_player(transactional_db, tmp_path):
    printed = run_wainscot(tmp_path, "demo", "--port", "9000").stdout.split()
    links = [word for word in printed if word.startswith("http://localhost:9000/seat/")]

    gm, player = Person(), Person()
    for person, link in zip((gm, player), links, strict=True):
        person.client.post(link)

    assert (gm.seat.is_gm, gm.seat.campaign.name) == (True, "The Hollow Oak (demo)")
    assert [mouse.name for mouse in player.seat.characters.all()] == ["Sorrel Thatch"]


def test_it_can_play_another_game(transactional_db, tmp_path):
    assert run_wainscot(tmp_path, "demo", "--game", "hm").stdout.count("/seat/") == 2
    assert Campaign.objects.get().game == "hm"
