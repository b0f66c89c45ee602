import pytest

from tests.support.hm.mice import ORDINARY
from tests.support.reading import buttons, errors, filled, saved, words
from tests.support.stored import nothing_changes


def harm(table, amount, kind="ordinary"):
    saved(table.player.submit("hm:harm", table.teasel, amount=amount, kind=kind))


@pytest.mark.parametrize(
    ("amount", "kind", "state"),
    [
        (3, "ordinary", "Defeated, may withdraw"),
        (5, "ordinary", "Seriously defeated"),
        (3, "magical", "Tired: −1d6"),
        (5, "magical", "Drained: −2 successes"),
    ],
)
def test_what_harm_does_is_a_vital_sign(table, amount, kind, state):
    harm(table, amount, kind)
    assert state in words(table.gm.catch_up(table.slug, "party", since=10**6))


def test_recovery_can_be_of_one_kind_and_offers_to_clear_all(table):
    harm(table, 2, "magical")
    harm(table, 1)
    assert filled(table.player.get("hm:recover", table.teasel))["amount"] == ["3"]
    saved(table.player.submit("hm:recover", table.teasel, kind="magical"))
    assert table.mouse().harm == ORDINARY


def test_an_instant_defeat_stays_until_it_is_got_over(table):
    harm(table, 4)
    saved(table.player.submit("hm:recover", table.teasel))
    assert table.mouse().overwhelmed
    menu = buttons(table.player.get("hm:more", table.teasel))
    saved(table.player.client.post(menu["Get over the instant defeat"]))
    assert not table.mouse().overwhelmed


def test_a_bad_amount_is_refused_and_stays_in_its_field(table):
    with nothing_changes():
        reply = table.player.submit("hm:harm", table.teasel, amount="lots")
    assert (list(errors(reply)), filled(reply)["amount"]) == (["amount"], ["lots"])
