"""Going Back after keeping a character, and keeping it again."""

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from campaigns import registry
from sheets.models import Character
from tests.support.reading import filled, refusal
from tests.support.routes.game_world import GameWorld
from tests.support.stored import nothing_changes


@pytest.mark.parametrize("solo", [False, True])
@pytest.mark.parametrize("game", registry.games)
def test_a_corrected_name_renames_the_character_that_was_kept(db, game, solo):
    world = GameWorld(game)
    args = (f"{game}:roll", *([] if solo else [world.table.slug]))
    form = filled(world.owner.get(*args)) | (world.played.CREATION | {"name": ""})
    first = world.owner.post(*args, **form | {"name": "Dokc"})

    second = world.owner.post(*args, **form | {"name": "Dock"})

    assert second.headers["HX-Redirect"] == first.headers["HX-Redirect"]
    assert [each.name for each in Character.objects.filter(name__startswith="Do")] == ["Dock"]
    with nothing_changes():
        world.owner.post(*args, **form | {"name": "Dock"})


def test_other_choices_are_refused_aloud_and_then_make_a_second(table, player):
    args = ("mausritter:roll", table.slug)
    form = filled(player.get(*args)) | {"name": "Dock"}
    player.post(*args, **form | {"weapon": "spear"})

    with nothing_changes():
        again = player.post(*args, **form | {"weapon": "sling"})

    assert "has made a character already" in refusal(again)
    player.post(*args, **form | {"weapon": "sling"} | filled(again))
    assert Character.objects.filter(name="Dock").count() == 2


def test_another_file_is_not_taken_for_the_one_that_was_imported(table, player, sorrel, burr):
    def send(member):
        file = player.open("mausritter:export", member.character.slug).content
        upload = SimpleUploadedFile("mouse.json", file)
        return player.post("mausritter:import", table.slug, file=upload, action_key="once")

    first = send(sorrel)

    with nothing_changes():
        assert send(sorrel).headers["HX-Redirect"] == first.headers["HX-Redirect"]
        assert "has made a character already" in refusal(send(burr))
