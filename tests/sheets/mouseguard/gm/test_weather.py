from tests.support.reading import errors, refusal, saved

# Spring rolls six dice, for one success.
SPRING = "4 1 1 1 1 1"


def watch(table, person, mouse, faces):
    """Neither mouse has the skill, so each rolls two dice of Beginner's Luck."""
    return saved(person.roll(f"{faces} {SPRING}", "mouseguard:watch-weather", mouse))


def foretell(table, weather):
    return table.press(table.robin, "foretell-weather", table.sorrel, weather=weather)


def test_the_gm_may_choose_any_weather_that_the_season_allows(table):
    saved(table.press(table.gm, "set-weather", weather="blizzard"))

    assert "Blizzard: +1 Ob outdoors" in table.page(table.robin, "seasons")
    assert "weather" in errors(table.press(table.gm, "set-weather", weather="heat-wave"))


def test_a_watcher_who_wins_by_one_chooses_once_among_the_seasons_own(table):
    assert "must first beat the season" in refusal(foretell(table, "spring-rain"))
    watch(table, table.robin, table.sorrel, "4 4")

    assert "weather" in errors(foretell(table, "blizzard"))
    saved(foretell(table, "spring-rain"))

    assert table.year.weather == "spring-rain"
    assert "must first beat the season" in refusal(foretell(table, "clear-warm"))


def test_a_watcher_who_wins_by_two_may_go_out_of_season(table):
    watch(table, table.robin, table.sorrel, "6 4")

    assert "Out of season: Blizzard" in saved(foretell(table, "blizzard"))


def test_a_second_chance_can_win_the_weather(table):
    watch(table, table.ash, table.burr, "1 1")

    told = table.press(table.ash, "second-chance", table.burr, chance="trait:Calm", faces="4 4")

    assert "Burr may choose" in saved(told)


def test_a_second_chance_at_a_test_on_the_sheet_wins_no_weather(table):
    watch(table, table.ash, table.burr, "1 1")
    easy = {"obstacle": 1, "faces": "1 1"}
    saved(table.press(table.ash, "quick-test", table.burr, "weather-watcher", **easy))

    told = table.press(table.ash, "second-chance", table.burr, chance="trait:Calm", faces="6 6")

    assert "may choose" not in saved(told)


def test_another_mouses_failure_leaves_the_choice_with_the_winner(table):
    watch(table, table.robin, table.sorrel, "4 4")
    watch(table, table.ash, table.burr, "1 1")

    saved(foretell(table, "spring-rain"))


def test_it_is_too_late_to_win_the_weather_once_it_is_chosen(table):
    watch(table, table.ash, table.burr, "1 1")
    saved(table.press(table.gm, "set-weather", weather="blizzard"))

    told = table.press(table.ash, "second-chance", table.burr, chance="trait:Calm", faces="4 4")

    assert "may choose" not in saved(told)
