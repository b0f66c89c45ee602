import json
import re
from dataclasses import asdict

import pytest

from rules.hm.mouse import Drive
from tests.support.hm.playing import HmTable
from tests.support.reading import filled, refusal, saved
from tests.support.stored import nothing_changes


@pytest.fixture
def table(db):
    return HmTable(drives=(Drive("Kin"), Drive("Gold"), Drive("Fame")))


def drives(table):
    return [(drive.topic, drive.left) for drive in table.mouse().drives]


def test_a_stale_page_taps_the_drive_that_it_showed_or_none(table):
    saved(table.player.submit("hm:attempt", table.teasel))
    saved(table.gm.submit("hm:drives", table.teasel, topic_0="", topic_3="Peace"))
    with nothing_changes():
        assert "no such Drive" in refusal(table.player.post("hm:better", table.teasel, drive=0))
        assert "gone" in refusal(table.player.submit("hm:attempt", table.teasel, drive=0))
    saved(table.player.post("hm:better", table.teasel, drive=1))
    assert drives(table) == [("Gold", 0), ("Fame", 1), ("Peace", 1)]
    page = table.player.open("sheet", table.teasel).text
    assert re.findall(r'name="drive" value="(\d)"', page) == ["2", "3"]


def test_a_stale_dialog_edits_the_drives_that_it_showed(table):
    stale = filled(table.player.get("hm:drives", table.teasel))
    saved(table.gm.submit("hm:drives", table.teasel, topic_0="", topic_3="Peace"))
    saved(table.gm.submit("hm:drives", table.teasel, topic_3="Sleep"))
    saved(
        table.player.post("hm:drives", table.teasel, **stale | {"points_1": 3, "topic_3": "Cake"})
    )
    assert drives(table) == [("Gold", 3), ("Fame", 1), ("Peace", 1), ("Sleep", 1), ("Cake", 1)]


def test_a_stale_page_does_not_better_a_later_roll(table):
    saved(table.player.roll("1 2 3", "hm:attempt", table.teasel))
    seen = table.mouse().last.roll.mark
    saved(table.player.roll("4 5 6", "hm:attempt", table.teasel))
    with nothing_changes():
        reply = table.gm.post("hm:better", table.teasel, drive=0, seen=seen)
    assert "another roll" in refusal(reply)


@pytest.mark.parametrize(
    ("choices", "offered"),
    [
        ({"skill": "melee"}, []),
        ({"skill": "melee", "drive": 0}, ["0", "4"]),
        ({"skill": "lore"}, ["0", "4", "8"]),
        ({"skill": "lore", "other_dice": -2, "traded": 8}, ["0", "4"]),
    ],
)
def test_trade_offers_only_what_the_pool_can_pay(table, choices, offered):
    dialog = table.player.submit("hm:attempt", table.teasel, preview=1, **choices).text
    trade = "".join(re.findall(r'<select name="traded".*?</select>', dialog, re.DOTALL))
    assert re.findall(r'value="(\d+)"', trade) == offered
    assert "too few" not in dialog


def test_a_last_roll_does_not_travel_in_a_file(table):
    saved(table.player.submit("hm:attempt", table.teasel))
    file = table.player.open("hm:export", table.teasel).json()
    assert file["character"]["sheet"]["last"] is None
    file["character"]["sheet"]["last"] = asdict(table.mouse().last)
    table.gm.submit("hm:import", table.slug, text=json.dumps(file), keep="1")
    copy = table.gm.seat.characters.get()
    assert table.mouse().last
    assert table.mouse(copy.slug).last is None
