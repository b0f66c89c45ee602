import pytest

from rules.savage.harm import Harm
from tests.support.reading import buttons, refusal, saved, words
from tests.support.savage.factories import CharacterFactory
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
def test_an_incapacitated_mouse_cannot_act(player, route):
    mouse, _ = (
        CharacterFactory(player=player, harm=OUT, edges=("common-bond",)),
        CharacterFactory(player=player, name="Burr"),
    )

    with nothing_changes():
        assert "incapacitated" in refusal(player.post(f"savage:{route[0]}", mouse, *route[1:]))


def test_an_incapacitated_mouse_is_offered_only_vigor(table, gm, player):
    mouse = CharacterFactory(player=player, harm=OUT, notice=6)

    for page, offered in (
        (player.open("sheet", mouse), {"vigor"}),
        (gm.open("party", table.slug), set()),
    ):
        rolls = [address for address in buttons(page).values() if "/roll/" in address]
        assert {address.split("/")[-2] for address in rolls} == offered
    assert "rolls Vigor" in saved(player.post("savage:trait", mouse, "vigor"))


def test_only_a_fit_mouse_that_is_there_is_offered_as_a_healer(table, player):
    patient = CharacterFactory(player=player, harm=Harm(1))
    CharacterFactory(player=player, name="Burr")
    CharacterFactory(player=player, name="Dock", harm=OUT)
    CharacterFactory(player=player, name="Rue", harm=Harm(shaken=True))
    send_home(table, CharacterFactory(player=player, name="Sedge"))

    offered = words(player.get("savage:heal", patient))
    assert [it for it in ("Burr", "Dock", "Rue", "Sedge") if it in offered] == ["Burr"]
    send_home(table, patient)
    assert "Burr" not in words(player.get("savage:heal", patient))


def test_there_is_no_rest_in_a_fight(table, player):
    patient = CharacterFactory(player=player, harm=Harm(1))
    add_animals(table)

    assert "Rest" not in words(player.get("savage:heal", patient))
    assert "no rest in a fight" in refusal(player.post("savage:heal", patient, healer=""))


def test_a_mouse_at_home_takes_no_part_in_the_fight(table, player):
    mouse, _ = (
        CharacterFactory(player=player, fighting=8, edges=("common-bond",)),
        CharacterFactory(player=player, name="Burr"),
    )
    add_animals(table, kind="otter")
    saved(player.roll("7 1", "savage:attack", mouse, 0, "fighting"))
    send_home(table, mouse)

    saved(player.roll("5 5 5", "savage:roll-damage", mouse))

    assert table.fight.animal(1).harm == Harm()
    assert refusal(player.post("savage:attack", mouse, 0, "fighting", animal=1))
    assert "not in a fight" in refusal(player.post("savage:face", mouse, 1))
    assert "Nobody else" in refusal(player.get("savage:give-benny", mouse))


def test_a_mouse_at_home_has_fresh_bennies_too_but_earns_the_gm_none(table, gm, player):
    mouse, _ = (
        CharacterFactory(player=player, bennies=0),
        CharacterFactory(player=player, name="Burr"),
    )
    send_home(table, mouse)

    saved(gm.post("start-session", table.slug))

    assert (table.sheet(mouse).bennies, table.pot) == (3, 1)


def test_among_several_nobody_is_the_target_until_chosen(table, gm, player):
    mouse, _ = (
        CharacterFactory(player=player, edges=("common-bond",)),
        CharacterFactory(player=player, name="Burr"),
    )
    CharacterFactory(player=player, name="Dock")
    add_animals(table, count=2)

    assert "Choose a target." in refusal(player.submit("savage:attack", mouse, 0, "fighting"))
    assert "Choose a mouse." in refusal(player.submit("savage:give-benny", mouse))
    assert "Choose a mouse." in refusal(gm.submit("savage:maul", table.slug, 1))
    assert "Choose a card." in refusal(gm.submit("savage:give-card", table.slug))


def test_a_stale_button_does_not_end_a_later_fight(table, gm):
    add_animals(table)
    saved(gm.post("savage:end-fight", table.slug, ending=1))
    add_animals(table)

    assert "Other animals" in refusal(gm.post("savage:end-fight", table.slug, ending=1))
