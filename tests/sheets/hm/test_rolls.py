import pytest

from rules.hm.stats import Skill
from tests.support.hm.mice import MAGICAL
from tests.support.hm.playing import HmTable
from tests.support.reading import refusal, saved, words
from tests.support.stored import nothing_changes


def roll(table, faces, route="hm:attempt", **choices):
    return saved(table.player.roll(faces, route, table.teasel, **choices))


def test_one_tap_names_all_that_the_sheet_knows(db):
    table = HmTable(specialisations={Skill.MELEE: "Swords"}, harm=MAGICAL * 3)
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
    assert "Lore: 2 successes." in roll(table, "1", skill="lore", traded=8)


def test_drive_is_tapped_before_a_roll_and_after_it_until_it_is_spent(table):
    assert "Melee: 2 successes." in roll(table, "1 1 1 4", drive=0)
    assert "now has 3 successes" in saved(table.player.post("hm:better", table.teasel, drive=0))
    with nothing_changes():
        assert "is spent" in refusal(table.player.post("hm:better", table.teasel, drive=0))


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


def test_the_table_says_which_faces_succeed(table):
    saved(table.gm.submit("hm:faces", table.slug, lowest=5))
    assert "Melee: 1 success." in roll(table, "4 4 5")
    assert "succeeds on 5–6" in words(table.player.open("sheet", table.teasel))


def test_a_spell_says_what_it_needs_and_costs(table):
    spell = {"working": "high_sorcery", "enchantment": "season"}
    shown = words(table.player.submit("hm:cast", table.teasel, preview=1, **spell))
    assert "6 successes needed." in shown
    assert "It costs 2 even if it works." in shown


def test_a_failed_spell_harms_and_drive_can_still_save_it(table):
    assert "The spell fails, 2 short." in roll(table, "1 2 3", "hm:cast")
    assert table.mouse().harm == MAGICAL * 2
    table.player.post("hm:better", table.teasel, drive=0)
    assert "works after all" in saved(table.player.post("hm:better", table.teasel, drive=1))
    assert table.mouse().harm == ()
