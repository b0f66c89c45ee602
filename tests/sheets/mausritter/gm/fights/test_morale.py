from tests.support.mausritter import builders
from tests.support.mausritter.factories import MouseFactory
from tests.support.reading import refusal, saved


def fates(arena):
    return [foe.fate for foe in arena.battle.foes.values()]


def test_the_outmatched_are_due_a_roll_and_rolling_together_sets_off_no_more(arena, gm):
    arena.start("rat", number=2, outmatched="on")
    assert "Morale is due. Rat 1, Rat 2: outmatched." in arena.page(gm)
    assert "Rat 2 flees." in saved(arena.do("due-morale", dice="8 9"))
    assert fates(arena) == ["up", "fled"]
    assert "No morale roll is due." in refusal(arena.do("due-morale"))


def test_critical_damage_shakes_the_fallen_and_its_allies(arena, gm):
    arena.start("rat", number=2)
    arena.do("foe-damage", "Rat 1", amount=4, dice="20")
    assert "Rat 2: an ally is lost. Rat 1: critical damage." in arena.page(gm)
    arena.do("due-morale", dice="20 1")
    assert fates(arena) == ["surrendered", "up"]


def test_morale_can_be_waived_or_rolled_at_will(arena, gm):
    arena.start("rat", number=2, outmatched="on")
    arena.do("waive-morale")
    assert "Morale is due" not in arena.page(gm)
    arena.do("foe-morale", "Rat 1", dice="9")
    assert "Morale is due. Rat 2: an ally is lost." in arena.page(gm)


def test_a_reaction_needs_no_fight_and_feels_a_curse(table, arena, player):
    MouseFactory(
        table=table,
        player=player,
        name="Dock",
        places={"pack-1": builders.magic_sword(curse="ill-favour")},
    )
    assert "-1 for the curse of Fae blade Unfriendly." in saved(arena.do("reaction", dice="3 3"))


def test_the_prompt_for_a_reaction_gives_way_to_the_roll(arena, gm):
    arena.start("rat")
    assert "roll their reaction" in arena.page(gm)
    arena.do("reaction", dice="6 6")
    assert "roll their reaction" not in arena.page(gm)
    assert "Reaction: Helpful." in arena.page(gm)
