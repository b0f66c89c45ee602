"""The pages refuse to make more than a file may hold."""

import pytest

from tests.support.reading import refusal
from tests.support.stored import nothing_changes


@pytest.mark.parametrize(
    ("limit", "route", "typed", "cause"),
    [
        ("characters.MOST_CHARACTERS", "adopt", {"name": "Nib"}, "at most 0 characters"),
        ("characters.MOST_FOLLOWERS", "adopt", {"name": "Nib"}, "Tansy can lead at most 0"),
        ("mausritter.models.MOST_CARDS_IN_ALL", "forage", {}, "at most 0 cards in all"),
        ("mausritter.models.MOST_CARDS", "forage", {}, "give Tansy more than 0 cards"),
        (
            "mausritter.models.MOST_CONSTRUCTIONS",
            "build",
            {"name": "Den", "tunnel": 1},
            "Extend one",
        ),
    ],
)
def test_a_sheet_stops_at_its_limit(monkeypatch, player, rich, limit, route, typed, cause):
    monkeypatch.setattr(f"sheets.{limit}", 0)
    with nothing_changes():
        assert cause in refusal(player.submit(f"mausritter:{route}", rich.character.slug, **typed))


def test_the_library_stops_at_its_limit(monkeypatch, table, gm, rich):
    monkeypatch.setattr("sheets.mausritter.models.MOST_IN_THE_LIBRARY", 0)
    reply = gm.post("mausritter:keep-card", *table.card(rich, "pack-1"))
    assert "The library is full." in refusal(reply)
