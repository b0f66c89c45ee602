"""The contract that every registered game passes."""

import json
import re
from pathlib import Path

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse

from campaigns import registry
from campaigns.access import seats_of
from campaigns.live.updates import draw
from campaigns.state import CampaignState
from sheets.models import Character
from tests.support.cast import Person
from tests.support.files.campaigns import every_page, exported, upload
from tests.support.pictures import plain
from tests.support.reading import refusal, saved, words
from tests.support.routes.game_world import GameWorld
from tests.support.stored import last_entry, nothing_changes

ROOT = Path(__file__).parents[2]


@pytest.fixture(params=registry.games)
def game(request):
    return request.param


@pytest.fixture
def world(db, game):
    return GameWorld(game)


def file_of(world, person, character):
    return person.open(f"{world.game}:export", character.slug).json()


def test_a_new_character_is_on_its_sheet_and_in_the_party(world):
    assert re.search(r"<h1[^>]*>Sorrel</h1>", world.owner.open("sheet", world.sorrel.slug).text)
    party = world.gm.open("party", world.table.slug).text
    assert f'<a href="{world.sorrel.get_absolute_url()}">Sorrel</a>' in party


def test_a_character_with_no_name_is_refused(world):
    with nothing_changes():
        typed = world.played.CREATION | {"name": " "}
        reply = world.owner.submit(f"{world.game}:roll", world.table.slug, **typed)
    assert "Give a name." in refusal(reply)


def test_a_character_made_alone_can_be_brought_to_a_table(world):
    drifter = world.make(world.owner, "Drifter", solo=True)
    assert "Drifter" in words(world.owner.open("sheet", drifter.slug))
    world.owner.post("bring", world.table.slug, character=drifter.slug)
    assert "Drifter" in draw(CampaignState(world.table.campaign), world.gm.seat, "party")


def test_an_action_changes_the_sheet_and_its_player_can_undo_it(world):
    before = file_of(world, world.owner, world.sorrel)
    saved(world.act(world.owner))
    assert file_of(world, world.owner, world.sorrel) != before
    saved(world.owner.post("undo", world.table.slug, last_entry().pk))
    assert file_of(world, world.owner, world.sorrel) == before


def test_a_deleted_character_breaks_no_page_and_comes_back(world):
    before = file_of(world, world.owner, world.sorrel)
    saved(world.owner.post("delete-character", world.sorrel.slug))
    assert "Sorrel has been deleted." in every_page(world.gm)
    assert "Sorrel has been deleted." in refusal(world.act(world.owner))
    world.owner.post("restore-character", world.sorrel.slug)
    assert file_of(world, world.owner, world.sorrel) == before


def test_only_its_player_and_the_gm_change_a_character(world):
    with nothing_changes():
        assert world.act(world.fellow).status_code == 403
        assert world.act(Person()).status_code == 404
    saved(world.act(world.gm))


def test_private_notes_reach_only_their_player_and_the_gm(world):
    Character.objects.filter(pk=world.sorrel.pk).update(private_notes="xyzzy")
    saved(world.act(world.owner))

    def sees(person):
        printed = person.open("print-sheet", world.sorrel.slug).text
        files = json.dumps(file_of(world, person, world.sorrel)), exported(person).decode()
        return {"xyzzy" in text for text in (every_page(person), printed, *files)}

    assert [sees(each) for each in (world.gm, world.owner, world.fellow)] == [
        {True},
        {True},
        {False},
    ]


def test_a_name_stays_text_everywhere(world):
    character = world.make(world.owner, "<b x>")
    printed = [
        world.gm.open("print-sheet", character.slug),
        world.gm.open("print-party", world.table.slug),
    ]
    for page in (every_page(world.gm), *(each.text for each in printed)):
        assert "&lt;b x&gt;" in page
        assert "<b x>" not in page


def test_a_character_comes_back_from_its_file(world):
    saved(world.act(world.owner))
    picture = SimpleUploadedFile("me.png", plain())
    saved(world.owner.post("upload-picture", world.sorrel.slug, picture=picture))
    file, newcomer = file_of(world, world.owner, world.sorrel), Person()
    route, text = f"{world.game}:import", json.dumps(file)
    assert "Sorrel" in words(newcomer.post(route, text=text, preview=1))
    newcomer.post(route, text=text)
    assert file_of(world, newcomer, newcomer.seat.characters.get(leader=None)) == file


def test_a_character_is_refused_by_every_other_game_which_says_whose_it_is(world):
    text = json.dumps(file_of(world, world.owner, world.sorrel))
    for other in registry.games.keys() - {world.game}:
        with nothing_changes():
            reply = world.owner.post(f"{other}:import", text=text)
        assert f"is for {registry.games[world.game].name}." in refusal(reply)
        assert reverse(f"{world.game}:import") in reply.text


def test_a_campaign_comes_back_from_its_file(world):
    saved(world.act(world.owner))
    saved(world.fellow.post("delete-character", world.burr.slug))
    file, newcomer = exported(world.gm), Person()
    upload(newcomer, file)
    assert json.loads(exported(newcomer)) == json.loads(file)


def test_its_demo_can_be_looked_round_printed_and_moved(db, game):
    gm, newcomer = Person(), Person()
    gm.client.post("/demo/", {"game": game})
    campaign = seats_of(gm.browser).get().campaign
    assert campaign.game == game
    assert campaign.seats.filter(role="player"), "`wainscot demo` prints a link to a player's seat"
    pages = [gm.open("print-party", campaign.slug)]
    pages += [gm.open("print-sheet", each.slug) for each in campaign.characters.all()]
    assert {page.status_code for page in pages} == {200}
    upload(newcomer, exported(gm))
    assert json.loads(exported(newcomer)) == json.loads(exported(gm))
    assert campaign.characters.earliest("pk").name in every_page(newcomer)


def test_its_log_is_styled_on_the_pages_that_it_shares(world):
    def styles(route):
        return set(re.findall(rf"/{world.game}/[\w.-]+\.css", world.gm.open(route, slug).text))

    slug = world.table.slug
    for route in ("journal", "table", "roster", f"{world.game}:roll", f"{world.game}:import"):
        assert styles(route) & styles("party"), route


def test_it_says_that_it_is_unofficial(world):
    for page in (world.gm.open("party", world.table.slug), Person().open(f"{world.game}:roll")):
        credits = words(re.search(r"<footer.*</footer>", page.text, re.DOTALL)[0])
        assert "unofficial" in credits
        assert registry.games[world.game].name in credits


def test_only_its_own_folders_and_its_registration_know_it(game):
    named = re.compile(rf"""\b(rules|sheets)\.{game}\b|["']{game}[:/]""")
    folders = ("campaigns", "rules", "sheets", "templates", "wainscot")
    files = [path for folder in folders for path in (ROOT / folder).rglob("*")]
    knowing = {
        path.relative_to(ROOT).as_posix()
        for path in files
        if path.suffix in (".py", ".html")
        and path.relative_to(ROOT).parts[1] != game
        and named.search(path.read_text(encoding="utf-8"))
    }
    # A game with models of its own is among the installed apps.
    assert knowing - {"wainscot/settings.py"} == {"wainscot/games.py"}
