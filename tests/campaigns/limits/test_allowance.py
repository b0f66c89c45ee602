import pytest

from campaigns.limits.allowance import Allowance
from campaigns.limits.visitors import household


@pytest.mark.parametrize(("most", "seconds"), [(3, 60), (7, 3600), (3000, 60)])
def test_all_may_be_taken_at_once_and_a_long_rest_earns_no_more(most, seconds):
    allowance = Allowance(most, seconds)
    for now in (123_456.789, 9_876_543.21):
        for _ in range(most):
            assert not allowance.wait("Robin", now)
            allowance.take("Robin", now)
        assert allowance.wait("Robin", now) == pytest.approx(seconds / most, abs=0.001)
        assert not allowance.wait("Ash", now)


def test_whoever_was_seen_longest_ago_is_forgotten_first(monkeypatch):
    monkeypatch.setattr("campaigns.limits.allowance.MOST_REMEMBERED", 2)
    allowance = Allowance(1, 60)
    for name in ("Robin", "Ash", "Robin", "Wren"):
        allowance.take(name, 0)
    assert [name for name in ("Robin", "Ash", "Wren") if allowance.wait(name, 0)] == [
        "Robin",
        "Wren",
    ]


@pytest.mark.parametrize(
    ("one", "other", "same"),
    [
        ("2001:db8:0:1::1", "2001:DB8:0:1:ffff::2", True),
        ("2001:db8:0:1::1", "2001:db8:0:2::1", False),
        ("::ffff:192.0.2.1", "192.0.2.1", True),
        ("::ffff:192.0.2.1", "::ffff:192.0.2.2", False),
        ("not:an address", "", False),
    ],
)
def test_addresses_count_by_household(one, other, same):
    assert (household(one) == household(other)) is same
