import re

import pytest

from rules.hm.stats import Skill
from tests.support.hm.factories import HmTableFactory
from tests.support.hm.mice import MAGICAL
from tests.support.reading import refusal, saved, words
from tests.support.stored import nothing_changes


def test_one_tap_names_all_that_the_sheet_knows(db):
    table = HmTableFactory(
        teasel__specialisations={Skill.MELEE: "Swords"}, teasel__harm=MAGICAL * 3
    )
    table.player.use_real_dice()
    tap = {"skill": "melee", "specialised": "true", "dice_earlier": "4 3 6"}
    told = saved(table.player.post("hm:attempt", table.teasel, **tap))
    assert "Teasel rolls Melee: 2 successes." in told
    assert "Athletics 2 · Melee +1 · Swords +1 · Tired −1" in told


def test_the_dialog_shows_what_it_would_roll_and_spends_nothing(table):
    choices = {"skill": "lore", "other_stat": "brawn", "bonuses": "wintered", "drive": 0}
    with nothing_changes():
        reply = table.player.submit("hm:attempt", table.teasel, preview=1, **choices)
    assert "10d6 Brawn 1 · Lore +7 · Wintered here +1 · Drive +1 (+1 success)" in words(reply)


def test_a_pool_of_nine_trades_eight_dice_and_rolls_one(table):
    assert "Lore: 2 successes." in table.roll("1", skill="lore", traded=8)


@pytest.mark.parametrize(
    ("choices", "reason"),
    [
        ({"traded": 4}, "A pool of 3 has too few dice"),
        ({"bonuses": "war_weapons"}, "Nothing on the sheet earns that bonus."),
        ({"drive": 5}, "That Drive is spent"),
    ],
)
def test_what_the_sheet_does_not_allow_is_refused(table, choices, reason):
    with nothing_changes():
        assert reason in refusal(table.player.submit("hm:attempt", table.teasel, **choices))


@pytest.mark.parametrize(
    ("choices", "offered"),
    [
        ({"skill": "melee"}, []),
        ({"skill": "melee", "drive": 0}, ["0", "4"]),
        ({"skill": "lore"}, ["0", "4", "8"]),
        ({"skill": "lore", "other_dice": -2, "traded": 8}, ["0", "4"]),
    ],
)
def test_trade_offers_only_what_the_pool_can_pay(three_drives, choices, offered):
    table = three_drives
    dialog = table.player.submit("hm:attempt", table.teasel, preview=1, **choices).text
    trade = "".join(re.findall(r'<select name="traded".*?</select>', dialog, re.DOTALL))
    assert re.findall(r'value="(\d+)"', trade) == offered
    assert "too few" not in dialog
