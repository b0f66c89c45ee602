import json
from dataclasses import asdict

import pytest

from tests.support.reading import refusal, saved
from tests.support.stored import nothing_changes


@pytest.mark.parametrize("blank", [{"specialisations": {"melee": ""}}, {"drives": [{"topic": ""}]}])
def test_a_specialisation_or_a_drive_with_no_name_is_refused(table, blank):
    file = table.player.open("hm:export", table.teasel).json()
    file["character"]["sheet"] |= blank
    with nothing_changes():
        reply = table.player.post("hm:import", table.slug, text=json.dumps(file))
    assert "has no name" in refusal(reply)


def test_a_last_roll_does_not_travel_in_a_file(three_drives):
    table = three_drives
    saved(table.player.submit("hm:attempt", table.teasel))
    file = table.player.open("hm:export", table.teasel).json()
    assert file["character"]["sheet"]["last"] is None
    file["character"]["sheet"]["last"] = asdict(table.mouse().last)
    table.gm.submit("hm:import", table.slug, text=json.dumps(file), keep="1")
    copy = table.gm.seat.characters.get()
    assert table.mouse().last
    assert table.mouse(copy.slug).last is None
