from rules.mausritter.time.calendar import TURNS_IN_A_DAY, Season, Time, Watch


def after(time, turns):
    for _ in range(turns):
        time = time.next_turn()
    return time


def test_a_watch_is_36_turns():
    assert after(Time(), 35) == Time(turn=35)
    assert after(Time(), 36) == Time(watch=Watch.AFTERNOON)


def test_the_day_turns_when_evening_gives_way_to_night():
    assert Time(watch=Watch.EVENING, turn=35).next_turn() == Time(2, Watch.NIGHT, day_of_season=2)


def test_the_seasons_go_round_at_the_length_that_is_set():
    start = Time(season_length=2)
    seasons = [after(start, days * TURNS_IN_A_DAY).season for days in (1, 2, 4, 6, 8)]
    assert seasons == [Season.SPRING, Season.SUMMER, Season.AUTUMN, Season.WINTER, Season.SPRING]
