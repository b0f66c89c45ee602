from rules.savage.harm import Harm
from tests.support.reading import buttons, errors, filled, refusal, saved
from tests.support.stored import nothing_changes


def test_a_die_aces_and_the_higher_counts(table, player):
    said = saved(player.roll("8 3 2", "savage:trait", table.enlist(guts=8), "guts"))
    assert "rolls Guts: 11 success with a raise" in said


def test_one_tap_names_every_modifier_that_the_sheet_knows(table, player):
    slug = table.enlist(edges=("alertness",), harm=Harm(1), fatigue=1)
    said = saved(player.post("savage:trait", slug, "notice"))
    assert "Unskilled −2, Alertness +2, Wounds −1, Fatigue −1" in said


def test_the_table_adds_what_only_it_knows(table, player):
    told = {"circumstances": "weasels", "modifier": "+1", "target": 6}
    slug = table.enlist(persuasion=8)
    said = saved(player.roll("7 1", "savage:trait", slug, "persuasion", **told))
    assert "4 failure" in said
    assert "Dealing with weasels −4, Situation +1 against 6" in said


def test_a_bad_modifier_rolls_nothing_and_stays_in_its_field(table, player):
    slug = table.enlist()
    with nothing_changes():
        reply = player.submit("savage:trait", slug, "vigor", modifier="lots", target=6)
    assert list(errors(reply)) == ["modifier"]
    assert (filled(reply)["modifier"], filled(reply)["target"]) == (["lots"], ["6"])


def test_a_benny_buys_a_roll_again_and_the_better_stands(table, player):
    slug = table.enlist(bennies=1)
    player.roll("3 1", "savage:trait", slug, "spirit")
    assert "the earlier roll stands" in saved(player.roll("2 1", "savage:reroll", slug))
    assert "Reroll" not in buttons(player.open("sheet", slug))
    with nothing_changes():
        assert "no bennies left" in refusal(player.post("savage:reroll", slug))


def test_the_table_says_whether_a_blow_at_an_unknown_parry_raised(table, player):
    slug = table.enlist(fighting=8)
    assert "against their Parry" in saved(player.roll("7 1", "savage:attack", slug, 0, "fighting"))
    assert {"Roll damage", "With a raise"} <= buttons(player.open("sheet", slug)).keys()
    assert "deals 6 damage" in saved(player.roll("1 2 3", "savage:roll-damage", slug, raised="on"))


def test_a_weapon_that_has_gone_cannot_attack(table, player):
    slug = table.enlist(weapons=())
    for ask in (player.get, player.post):
        assert "no longer has that weapon" in refusal(ask("savage:attack", slug, 0, "fighting"))


def test_running_adds_a_die_to_pace(table, player):
    assert "runs 17" in saved(player.roll("9", "savage:run", table.enlist(edges=("fleet-footed",))))


def test_giving_a_benny_takes_an_edge(table, player, fellow):
    leader = table.enlist(edges=("common-bond",))
    friend = table.enlist(fellow, name="Burr")
    saved(player.submit("savage:give-benny", leader))
    assert [table.sheet(each).bennies for each in (leader, friend)] == [2, 4]
    with nothing_changes():
        assert "takes Common Bond" in refusal(fellow.submit("savage:give-benny", friend))


def test_an_attack_is_not_made_with_a_weapon_that_took_anothers_place(table, player):
    slug, meant = table.enlist(), {"initial-name": "Dropped meanwhile"}
    with nothing_changes():
        reply = player.post("savage:attack", slug, 0, "fighting", **meant)
    assert "changed meanwhile" in refusal(reply)
