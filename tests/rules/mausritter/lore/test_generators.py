from random import Random

import pytest

from rules.dice import RandomDice, TypedDice
from rules.mausritter.lore.generators import Result, picked, reworded
from rules.mausritter.lore.hooks import HOOK
from rules.mausritter.lore.people import PERSON, POSITIONS
from rules.mausritter.lore.place_names import roll_place_name
from rules.mausritter.lore.seasons import EVENT, SEASONS, in_season
from rules.mausritter.lore.seeds import SEED, read_across
from rules.mausritter.lore.settlements import SETTLEMENT, SIZES, Size
from rules.mausritter.lore.sites import SITE
from rules.mausritter.time.calendar import Season
from tests.support.dice import scripted

EXTRAS = {"tavern", "dish", "second-trade", "second-feature"}


def dice(*first):
    return TypedDice(first, then=RandomDice(Random(1)))


def settlement(size, *first):
    return SETTLEMENT.roll(dice(*first), {"size": Result(SIZES.at(size), size)})


def test_size_is_the_lower_of_two_dice():
    assert SETTLEMENT.roll(dice(5, 3), {})["size"] == Result("Hamlet of 50–150 mice", 3)


@pytest.mark.parametrize(
    ("size", "face", "words"),
    [(Size.FARM, 1, "oldest mice"), (Size.HAMLET, 4, "guilds"), (Size.CITY, 6, "baron")],
)
def test_governance_adds_the_size_to_a_d6(size, face, words):
    assert words in settlement(size, face)["governance"].text


@pytest.mark.parametrize(
    ("size", "extras"),
    [
        (Size.CROSSROADS, set()),
        (Size.HAMLET, {"tavern", "dish"}),
        (Size.VILLAGE, {"tavern", "dish"}),
        (Size.TOWN, {"tavern", "dish", "second-trade"}),
        (Size.CITY, EXTRAS),
    ],
)
def test_larger_settlements_have_more_in_them(size, extras):
    assert EXTRAS & set(settlement(size)) == extras


def test_a_second_feature_is_never_the_first_again():
    city = settlement(Size.CITY, 1, 1, 7, 7, 9)
    assert (city["feature"].face, city["second-feature"].face) == (7, 9)


def test_a_reroll_changes_that_part_alone_and_never_to_the_same():
    before = settlement(Size.TOWN, 1, 4)
    with scripted(4, 13) as rolled:
        after = SETTLEMENT.reroll(before, "customs", rolled)
    assert after == {**before, "customs": Result("Their berry pies are worth a day’s walk", 13)}


def test_a_new_size_brings_new_governance_and_drops_what_no_longer_fits():
    city = settlement(Size.CITY, 6)
    with scripted(2) as rolled:
        farm = SETTLEMENT.choose(city, "size", picked(SIZES, Size.FARM), rolled)
    assert farm["governance"].face == 3
    assert set(city) - set(farm) == EXTRAS
    assert farm["customs"] == city["customs"]


def test_what_the_gm_wrote_outlasts_a_new_size():
    city = reworded(reworded(settlement(Size.CITY), "governance", "A toad"), "tavern", "The Cork")
    with scripted() as rolled:
        farm = SETTLEMENT.choose(city, "size", picked(SIZES, Size.FARM), rolled)
    assert (farm["governance"].text, farm["tavern"].text) == ("A toad", "The Cork")


def test_dependence_is_on_the_face_and_not_the_words():
    city = reworded(settlement(Size.CITY), "size", "Farm")
    assert SETTLEMENT.reroll(city, "governance", dice(6))["governance"].face == 12


@pytest.mark.parametrize(
    ("faces", "name"),
    [((1, 2, 1, 1), "Berrythorpe"), ((1, 1, 2, 1), "Oakstand"), ((1, 10, 2, 2), "Hilltop")],
)
def test_a_place_name_is_massaged(faces, name):
    with scripted(*faces) as rolled:
        assert roll_place_name(rolled) == name


@pytest.mark.parametrize(
    ("position", "face", "pays"),
    [(1, 6, "6p"), (3, 2, "20p"), (4, 3, "150p"), (5, 4, "400p"), (6, 2, "2,000p")],
)
def test_a_mouse_pays_by_its_position(position, face, pays):
    mouse = PERSON.roll(dice(face), {"position": picked(POSITIONS, position)})
    assert mouse["payment"].text == f"{pays} for a service"


def test_a_site_is_named_for_its_history():
    with scripted(12, 1, 3, 2, 8, 4, 6, 3) as rolled:
        assert SITE.roll(rolled, {})["name"].text == "The Drowned Mill"


def test_a_seed_is_read_across_with_one_d66():
    with scripted(5, 5) as rolled:
        seed = SEED.roll(rolled, read_across(rolled))
    assert seed["name"].text == "A duckling cannot find Mother"
    assert seed["complication"].text == "The goal is on an island"


def test_or_mixed_from_a_d66_for_each_column():
    with scripted(5, 5, 1, 1, 6, 6) as rolled:
        seed = SEED.roll(rolled, {})
    assert seed["name"].text == "A duckling stands charged with a crime"
    assert seed["complication"].text == "The way lies up a tree"


def test_a_hook_gives_its_title_until_it_is_renamed():
    hook = HOOK.roll(dice(1), {})
    assert HOOK.reroll(hook, "hook", dice(6))["name"].text == "Any port"
    assert HOOK.reroll(reworded(hook, "name", "Mine"), "hook", dice(6))["name"].text == "Mine"


def test_an_event_comes_from_its_season():
    winter = EVENT.roll(dice(6), in_season(Season.WINTER))
    summer = EVENT.choose(winter, "season", picked(SEASONS, 2), dice(4))
    assert (winter["name"].text, summer["name"].text) == ("Midwinter", "Locusts")
