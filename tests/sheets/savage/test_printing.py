from rules.savage.mouse import Advance
from rules.savage.traits import Skill
from tests.support.reading import words
from tests.support.savage.factories import CharacterFactory


def test_paper_has_a_scholars_fields_the_advances_and_what_a_helm_covers(player):
    mouse = CharacterFactory(
        player=player,
        edges=("scholar",),
        studies=(Skill.BATTLE, Skill.LORE),
        advances=(Advance("Taunt d4"),),
        armour=("pot-helm",),
    )

    sheet = words(player.open("print-sheet", mouse))

    for printed in (
        "Knowledge: Battle, Knowledge: Lore",
        "Advances Taunt d4",
        "Head, half",
        "head 7",
    ):
        assert printed in sheet
