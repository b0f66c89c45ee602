import pytest

from rules.savage.harm import Harm
from rules.savage.mouse import MOST_XP
from tests.support.reading import buttons, refusal, saved, words
from tests.support.stored import nothing_changes

OUT = Harm(4, shaken=True)


def add_animals(table, **typed):
    saved(table.gm.submit("savage:add-animals", table.slug, **typed))


def send_home(table, mouse):
    saved(table.gm.submit("status", mouse, status="home"))


@pytest.mark.parametrize(
    "route",
    [
        ("trait", "notice"),
        ("trait", "agility"),
        ("rally",),
        ("shake-off",),
        ("run",),
        ("give-benny",),
    ],
)
def test_an_incapacitated_mouse_cannot_act(table, player, route):
    mouse, _ = table.enlist(harm=OUT, edges=("common-bond",)), table.enlist(name="Burr")

    with nothing_changes():
        assert "incapacitated" in refusal(player.post(f"savage:{route[0]}", mouse, *route[1:]))


def test_an_incapacitated_mouse_is_offered_only_vigor(table, gm, player):
    mouse = table.enlist(harm=OUT, notice=6)

    for page, offered in (
        (player.open("sheet", mouse), {"vigor"}),
        (gm.open("party", table.slug), set()),
    ):
        rolls = [address for address in buttons(page).values() if "/roll/" in address]
        assert {address.split("/")[-2] for address in rolls} == offered
    assert "rolls Vigor" in saved(player.post("savage:trait", mouse, "vigor"))


def test_only_a_fit_mouse_that_is_there_is_offered_as_a_healer(table, player):
    patient = table.enlist(harm=Harm(1))
    table.enlist(name="Burr")
    table.enlist(name="Dock", harm=OUT)
    table.enlist(name="Rue", harm=Harm(shaken=True))
    send_home(table, table.enlist(name="Sedge"))

    offered = words(player.get("savage:heal", patient))
    assert [it for it in ("Burr", "Dock", "Rue", "Sedge") if it in offered] == ["Burr"]
    send_home(table, patient)
    assert "Burr" not in words(player.get("savage:heal", patient))


def test_there_is_no_rest_in_a_fight(table, player):
    patient = table.enlist(harm=Harm(1))
    add_animals(table)

    assert "Rest" not in words(player.get("savage:heal", patient))
    assert "no rest in a fight" in refusal(player.post("savage:heal", patient, healer=""))


def test_a_mouse_at_home_takes_no_part_in_the_fight(table, player):
    mouse, _ = table.enlist(fighting=8, edges=("common-bond",)), table.enlist(name="Burr")
    add_animals(table, kind="otter")
    saved(player.roll("7 1", "savage:attack", mouse, 0, "fighting"))
    send_home(table, mouse)

    saved(player.roll("5 5 5", "savage:roll-damage", mouse))

    assert table.fight.animal(1).harm == Harm()
    assert refusal(player.post("savage:attack", mouse, 0, "fighting", animal=1))
    assert "not in a fight" in refusal(player.post("savage:face", mouse, 1))
    assert "Nobody else" in refusal(player.get("savage:give-benny", mouse))


def test_a_mouse_at_home_has_fresh_bennies_too_but_earns_the_gm_none(table, gm):
    mouse, _ = table.enlist(bennies=0), table.enlist(name="Burr")
    send_home(table, mouse)

    saved(gm.post("start-session", table.slug))

    assert (table.sheet(mouse).bennies, table.pot) == (3, 1)


def test_a_mouse_at_the_most_xp_does_not_block_the_partys_award(table, gm):
    legend, novice = table.enlist(xp=MOST_XP), table.enlist(name="Burr")

    saved(gm.submit("savage:award", table.slug, xp=2))

    assert (table.sheet(legend).xp, table.sheet(novice).xp) == (MOST_XP, 2)


def test_among_several_nobody_is_the_target_until_chosen(table, gm, player):
    mouse, _ = table.enlist(edges=("common-bond",)), table.enlist(name="Burr")
    table.enlist(name="Dock")
    add_animals(table, count=2)

    assert "Choose a target." in refusal(player.submit("savage:attack", mouse, 0, "fighting"))
    assert "Choose a mouse." in refusal(player.submit("savage:give-benny", mouse))
    assert "Choose a mouse." in refusal(gm.submit("savage:maul", table.slug, 1))
    assert "Choose a card." in refusal(gm.submit("savage:give-card", table.slug))


def test_a_stale_button_does_not_reroll_a_later_roll(table, gm, player):
    mouse = table.enlist()
    saved(player.post("savage:trait", mouse, "smarts"))
    seen = table.sheet(mouse).roll.mark
    saved(gm.post("savage:trait", mouse, "guts"))

    with nothing_changes():
        assert "rolled again" in refusal(player.post("savage:reroll", mouse, following=seen))


def test_a_stale_button_does_not_end_a_later_fight(table, gm):
    add_animals(table)
    saved(gm.post("savage:end-fight", table.slug, ending=1))
    add_animals(table)

    assert "Other animals" in refusal(gm.post("savage:end-fight", table.slug, ending=1))
