import pytest

from rules.hm.attempts import Attempt, SpellSaved, better_last_roll
from rules.hm.magic import Enchantment, Spell, SpellCast, Working, cast
from rules.hm.stats import Skill, Stat
from rules.outcomes import Refusal
from tests.support.dice import scripted
from tests.support.hm.factories import SheetFactory
from tests.support.hm.mice import MAGICAL, USUAL, first

SMALL = Spell(Working.SMALL_MAGIC)
SORCERY = Attempt(Skill.SORCERY)


def worked(spell, *faces, attempt=SORCERY):
    with scripted(*faces) as dice:
        return cast(SheetFactory(), spell, attempt, USUAL, dice)


def test_the_table_of_successes_and_harm():
    assert [Spell(working).needed for working in Working] == [1, 2, 3, 4]
    lasting = [Spell(Working.SLOW_SMALL_MAGIC, each) for each in Enchantment]
    assert [(spell.needed, spell.toll) for spell in lasting] == [(1, 0), (2, 1), (3, 2), (4, 3)]


def test_high_sorcery_in_a_round_for_a_season_needs_six_and_harms_two_even_so():
    spell = Spell(Working.HIGH_SORCERY, Enchantment.SEASON)
    mouse, events = worked(spell, *[6] * 6, attempt=Attempt(Skill.SORCERY, other_dice=3))
    told = first(SpellCast, events)
    assert (told.needed, told.short_by, mouse.harm) == (6, 0, MAGICAL * 2)


def test_small_magic_with_no_successes_fails_for_two_magical_harm():
    mouse, events = worked(SMALL, 1, 2, 3)
    assert (first(SpellCast, events).short_by, mouse.harm) == (2, MAGICAL * 2)


def test_a_failed_enchantment_costs_its_harm_and_the_shortfall():
    mouse, _ = worked(Spell(Working.SMALL_MAGIC, Enchantment.ONE_USE), 1, 5, 5)
    assert mouse.harm == MAGICAL * 2


def test_traded_dice_work_a_small_magic_without_a_roll():
    attempt = Attempt(Skill.SORCERY, other_dice=5, traded=8)
    assert worked(SMALL, attempt=attempt)[0].harm == ()


def test_drive_afterwards_saves_a_spell_and_its_shortfall_but_not_its_toll():
    mouse, _ = worked(Spell(Working.SMALL_MAGIC, Enchantment.ONE_USE), 1, 5, 5)
    mouse, events = better_last_roll(mouse, 0)
    assert (first(SpellSaved, events), mouse.harm) == (SpellSaved("Teasel"), MAGICAL)
    assert better_last_roll(mouse, 0)[0].harm == MAGICAL


@pytest.mark.parametrize(
    "attempt", [Attempt(Skill.LORE, Stat.MAGIC), Attempt(Skill.SORCERY, Stat.BRAWN)]
)
def test_a_spell_takes_magic_and_a_skill_of_magic(attempt):
    with pytest.raises(Refusal, match="rolled with Magic"):
        worked(SMALL, attempt=attempt)
