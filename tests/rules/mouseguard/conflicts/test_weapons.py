import pytest

from rules.mouseguard.conflicts import manoeuvres, muster, odds, scripts
from rules.mouseguard.conflicts.kinds import Kind
from rules.mouseguard.conflicts.manoeuvres import Target
from rules.mouseguard.conflicts.moves import UNOPPOSED, VERSUS
from rules.outcomes import Refusal
from tests.support.mouseguard.factories import ConflictFactory, GuardFactory
from tests.support.mouseguard.staging import (
    ATTACK,
    DEFEND,
    FEINT,
    MANOEUVRE,
    MICE,
    OPPOSITION,
    PATROL,
    dispositions,
    resolved,
    revealed,
)


def dice_of(conflict, side=PATROL):
    return {part.label: part.dice for part in odds.added_dice(conflict, side)}


@pytest.mark.parametrize(
    ("weapon", "theirs", "move", "against", "dice"),
    [
        ("axe", "", FEINT, DEFEND, {"Slow": -1}),
        ("bow", "", ATTACK, DEFEND, {"Hard to Defend": 1}),
        ("bow", "", ATTACK, FEINT, {}),
        ("bow", "spear", MANOEUVRE, DEFEND, {"Long Range": 2}),
        ("bow", "sling", MANOEUVRE, DEFEND, {}),
        ("hook-and-line", "", ATTACK, DEFEND, {"Unwieldy": -1}),
        ("shield", "", DEFEND, ATTACK, {"Protection": 2}),
        ("spear", "axe", MANOEUVRE, DEFEND, {"Spear": 1}),
        ("spear", "spear", MANOEUVRE, DEFEND, {}),
        ("staff", "", FEINT, DEFEND, {"Handy": 1}),
        ("sword", "", DEFEND, ATTACK, {"Sword": 1}),
        ("sword", "", ATTACK, ATTACK, {}),
    ],
)
def test_a_weapon_gives_or_takes_dice(weapon, theirs, move, against, dice):
    conflict = ConflictFactory(weapon=weapon, their_weapon=theirs, favoured=DEFEND)

    assert dice_of(revealed(move, against, conflict)) == dice


@pytest.mark.parametrize(
    ("weapon", "theirs", "against", "matchup"),
    [
        ("bow", "spear", ATTACK, VERSUS),
        ("bow", "sling", ATTACK, VERSUS),
        ("sling", "bow", ATTACK, VERSUS),
        ("sling", "knife-thrown", ATTACK, VERSUS),
        ("bow", "bow", ATTACK, UNOPPOSED),
        ("sling", "sling", ATTACK, UNOPPOSED),
        ("spear", "spear", ATTACK, VERSUS),
        ("axe", "knife-thrown", ATTACK, VERSUS),
        ("spear", "", MANOEUVRE, UNOPPOSED),
        ("axe", "spear", MANOEUVRE, VERSUS),
    ],
)
def test_reach_changes_how_an_attack_is_tested(weapon, theirs, against, matchup):
    conflict = revealed(ATTACK, against, ConflictFactory(weapon=weapon, their_weapon=theirs))

    assert odds.matchup(conflict, PATROL) == odds.matchup(conflict, OPPOSITION) == matchup


def test_a_bow_holds_off_a_sling_and_deals_only_its_margin():
    conflict = revealed(ATTACK, ATTACK, ConflictFactory(weapon="bow", their_weapon="sling", now=5))

    assert dispositions(resolved(conflict, 3, 2)) == (5, 4)


@pytest.mark.parametrize(("successes", "left"), [(3, 6), (2, 8)])
def test_deadly_adds_only_to_an_attack_that_succeeds(successes, left):
    conflict = revealed(ATTACK, DEFEND, ConflictFactory(weapon="axe"))

    assert dispositions(resolved(conflict, successes, 2)) == (8, left)


@pytest.mark.parametrize(("kind", "dice"), [(Kind.ARGUMENT, {"Repeating": -1}), (Kind.FIGHT, {})])
def test_repeating_an_action_costs_a_die_in_a_war_of_words(kind, dice):
    conflict = resolved(revealed(ATTACK, ATTACK, ConflictFactory(kind=kind)), 1, 1)

    assert dice_of(scripts.reveal(conflict, MICE)[0]) == dice


def test_a_knife_slips_inside_a_longer_weapon():
    conflict = revealed(MANOEUVRE, DEFEND, ConflictFactory(weapon="knife", their_weapon="halberd"))

    [weasel] = resolved(conflict, 2, 1).opposition.members

    assert (weasel.weapon, weasel.lost) == ("", ("Halberd",))


def test_a_manoeuvre_bears_on_the_next_action_alone():
    conflict = resolved(revealed(MANOEUVRE, DEFEND), 3, 0)
    conflict, _ = manoeuvres.spend(conflict, PATROL, {}, impede=True, position=True)
    second, _ = scripts.reveal(conflict, MICE)
    third, _ = scripts.reveal(resolved(second, 0, 0), MICE)

    assert (dice_of(second), dice_of(second, OPPOSITION)) == ({"Position": 2}, {"Impeded": -1})
    assert dice_of(third) == dice_of(third, OPPOSITION) == {}


def test_a_manoeuvre_buys_no_more_than_its_margin():
    conflict = resolved(revealed(MANOEUVRE, DEFEND), 2, 0)

    with pytest.raises(Refusal, match="costs 3, and the manoeuvre won 2"):
        manoeuvres.spend(conflict, PATROL, {}, impede=True, position=True)


def test_a_disarm_can_take_a_weapon_gear_or_a_trait():
    conflict = resolved(revealed(DEFEND, MANOEUVRE, ConflictFactory(weapon="axe")), 0, 3)
    mice = {"sorrel": GuardFactory()}
    names = [target.name for target in manoeuvres.targets(conflict, PATROL, mice)]

    after, _ = manoeuvres.spend(conflict, OPPOSITION, mice, target=Target(0, "Axe"))

    assert names == ["Axe", "Gear", "Bold", "Alert", "Calm"]
    assert (after.patrol.members[0].weapon, after.patrol.members[0].lost) == ("", ("Axe",))


@pytest.mark.parametrize(
    ("conflict", "weapon", "reason"),
    [
        (ConflictFactory(lost=("Halberd",)), "halberd-axe", "has lost that"),
        (ConflictFactory(), "evidence", "no use in this kind"),
        (ConflictFactory(favoured=FEINT), "sword", "holds until the conflict ends"),
        (revealed(ATTACK, ATTACK), "axe", "only while actions are being chosen"),
    ],
)
def test_a_weapon_that_cannot_be_drawn_is_refused(conflict, weapon, reason):
    with pytest.raises(Refusal, match=reason):
        muster.arm(conflict, PATROL, 0, weapon, "", ATTACK)
