from rules.savage.harm import Harm
from tests.support.reading import errors, filled, saved
from tests.support.savage.factories import CharacterFactory
from tests.support.stored import nothing_changes


def test_a_die_aces_and_the_higher_counts(player):
    said = saved(
        player.roll("8 3 2", "savage:trait", CharacterFactory(player=player, guts=8), "guts")
    )
    assert "rolls Guts: 11 success with a raise" in said


def test_one_tap_names_every_modifier_that_the_sheet_knows(player):
    slug = CharacterFactory(player=player, edges=("alertness",), harm=Harm(1), fatigue=1)
    said = saved(player.post("savage:trait", slug, "notice"))
    assert "Unskilled −2, Alertness +2, Wounds −1, Fatigue −1" in said


def test_the_table_adds_what_only_it_knows(player):
    told = {"circumstances": "weasels", "modifier": "+1", "target": 6}
    slug = CharacterFactory(player=player, persuasion=8)
    said = saved(player.roll("7 1", "savage:trait", slug, "persuasion", **told))
    assert "4 failure" in said
    assert "Dealing with weasels −4, Situation +1 against 6" in said


def test_a_bad_modifier_rolls_nothing_and_stays_in_its_field(player):
    slug = CharacterFactory(player=player)
    with nothing_changes():
        reply = player.submit("savage:trait", slug, "vigor", modifier="lots", target=6)
    assert list(errors(reply)) == ["modifier"]
    assert (filled(reply)["modifier"], filled(reply)["target"]) == (["lots"], ["6"])


def test_running_adds_a_die_to_pace(player):
    assert "runs 17" in saved(
        player.roll("9", "savage:run", CharacterFactory(player=player, edges=("fleet-footed",)))
    )
