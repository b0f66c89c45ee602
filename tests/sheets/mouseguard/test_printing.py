from tests.support.mouseguard.guards import a_guard
from tests.support.reading import words


def test_paper_has_the_specialty_a_trait_owed_both_cures_for_hunger_and_the_arms(table):
    rue = table.enlist(table.ash, a_guard("Rue", specialty="scout", trait_owed=True, weapon="Axe"))

    sheet = words(table.ash.open("print-sheet", rue))

    for printed in ("Scout specialty", "a new one is owed", "Ob 1 Resources, Ob 2 Cook"):
        assert printed in sheet
    assert "Axe" in words(table.gm.open("print-party", table.slug))
