from tests.support.mouseguard.factories import MouseFactory
from tests.support.reading import words


def test_paper_has_the_specialty_a_trait_owed_both_cures_for_hunger_and_the_arms(table):
    rue = MouseFactory(
        player=table.ash,
        sheet__name="Rue",
        sheet__specialty="scout",
        sheet__trait_owed=True,
        sheet__weapon="Axe",
    ).key

    sheet = words(table.ash.open("print-sheet", rue))

    for printed in ("Scout specialty", "a new one is owed", "Ob 1 Resources, Ob 2 Cook"):
        assert printed in sheet
    assert "Axe" in words(table.gm.open("print-party", table.slug))
