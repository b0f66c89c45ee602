from rules.mazerats.body import Injury, Part
from tests.support.reading import errors, refusal, saved, words
from tests.support.stored import nothing_changes


def test_one_tap_names_the_proficiency_and_the_penalty(odo):
    odo.given(dexterity=4, exhaustion=1)
    told = saved(odo.does("tap", stat="dexterity", proficiency=1, dice="1 3 4"))
    assert "Odo passes a Dexterity check. 1 3 4 2 successes" in told
    assert "Dexterity 4, −1 exhaustion. On 1–3: proficient at Weaver." in told


def test_a_pool_of_no_dice_fails(odo):
    odo.given(stress=1)
    assert "fails a Will check. No dice to roll" in saved(odo.does("tap", stat="will"))


def test_an_attack_counts_the_wounded_arm_and_must_beat_the_dodge(odo):
    odo.given(injuries={Part.RIGHT_ARM: Injury.WOUNDED})
    told = saved(odo.does("strike", 1, dodge=1, dice="3 1"))
    assert "hits with Light weapon for 3 damage" in told
    assert "−1 wounded right arm" in told
    assert "misses" in saved(odo.does("strike", 1, dodge=2, dice="3 1"))


def test_a_crippled_arm_cannot_attack_but_the_other_can(odo):
    odo.given(injuries={Part.RIGHT_ARM: Injury.CRIPPLED})
    with nothing_changes():
        assert "right arm is crippled" in refusal(odo.does("strike", 1, dodge=0))
        assert "right arm is crippled" in errors(odo.does("attack", 1))["parts"]
    assert "hits" in saved(odo.does("attack", 1, parts="left-arm", dice="1 6 6"))


def test_the_dialog_shows_the_pool_and_may_ask_for_more_successes(odo):
    assert "4 dice, on 1–2 (+1 bonus)" in words(odo.does("check", "strength", extra=1, preview=1))
    told = saved(odo.does("check", "strength", needed=2, dice="1 5 6"))
    assert "fails a Strength check. 1 5 6 1 success, of 2 needed" in told


def test_anything_in_the_pack_is_an_improvised_weapon(odo):
    saved(odo.does("buy", ware="shovel", found="on"))
    told = saved(odo.does("attack", odo.sheet.items[-1].id, dice="1 2 3"))
    assert "hits with Shovel for 2 damage" in told
