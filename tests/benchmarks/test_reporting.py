import pytest

from benchmarks.reporting import ms, percentile, slowdown


@pytest.mark.parametrize(
    ("count", "percent", "rank"),
    [(100, 95, 95), (100, 99, 99), (20, 95, 19), (21, 95, 20), (4, 50, 2), (5, 50, 3), (1, 99, 1)],
)
def test_a_percentile_is_the_sample_of_nearest_rank(count, percent, rank):
    assert percentile(range(count, 0, -1), percent) == rank


def test_a_slowdown_is_a_share_of_the_time_before():
    assert (slowdown(4, 5), slowdown(5, 4)) == (25, -20)


def test_seconds_are_shown_as_milliseconds():
    assert (ms(0.001234), ms(1.5)) == ("1.23 ms", "1,500 ms")
