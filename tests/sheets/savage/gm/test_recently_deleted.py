from campaigns.models import Deletion
from rules.savage.harm import Harm
from tests.support.reading import saved
from tests.support.savage.factories import CharacterFactory


def bring_back(person):
    deletion = Deletion.objects.get()
    assert person.post("bring-back", deletion.campaign.slug, deletion.pk).status_code == 200


def test_a_rewritten_weapon_comes_back_after_other_changes(table, player):
    mouse = CharacterFactory(player=player)
    saved(player.submit("savage:weapon", mouse, 0, name="Thorn", notes="Father's"))
    written = table.sheet(mouse).weapons
    saved(player.submit("savage:add-weapon", mouse, weapon="bow"))
    for _ in range(2):
        saved(player.post("savage:drop-weapon", mouse, 0))

    bring_back(player)

    assert table.sheet(mouse).weapons == written


def test_an_animal_that_the_gm_wrote_comes_back_unhurt_after_its_fight(table, gm):
    saved(gm.submit("savage:add-animals", table.slug, count=2))
    saved(gm.submit("savage:animal", table.slug, 1, name="Old Redfang", parry=9, wounds=1))
    saved(gm.post("savage:end-fight", table.slug))

    bring_back(gm)

    [animal] = table.fight.animals
    assert (animal.name, animal.parry, animal.harm) == ("Old Redfang", 9, Harm())
