from tests.support.hm.mice import MAGICAL
from tests.support.reading import saved, words


def test_a_spell_says_what_it_needs_and_costs(table):
    spell = {"working": "high_sorcery", "enchantment": "season"}
    shown = words(table.player.submit("hm:cast", table.teasel, preview=1, **spell))
    assert "6 successes needed." in shown
    assert "It costs 2 even if it works." in shown


def test_a_failed_spell_harms_and_drive_can_still_save_it(table):
    assert "The spell fails, 2 short." in table.roll("1 2 3", "hm:cast")
    assert table.mouse().harm == MAGICAL * 2
    table.player.post("hm:better", table.teasel, drive=0)
    assert "works after all" in saved(table.player.post("hm:better", table.teasel, drive=1))
    assert table.mouse().harm == ()
