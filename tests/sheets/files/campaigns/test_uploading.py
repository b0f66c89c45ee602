"""What the page for importing does beyond reading the file."""

import pytest
from django.urls import reverse

from campaigns.access import seats_of
from tests.support.cast import Person
from tests.support.factories import TableFactory
from tests.support.files.campaigns import exported, upload


def names_for(person):
    return [seat.campaign.name for seat in seats_of(person.browser).order_by("pk")]


def test_a_copy_is_named_apart_only_beside_its_original(gm):
    file, heir = exported(gm), Person()
    for person in (gm, gm, heir):
        upload(person, file)
    oak = "The Hollow Oak"
    assert names_for(gm) == [oak, f"{oak} (imported)", f"{oak} (imported 2)"]
    assert names_for(heir) == [oak]


def test_the_longest_name_makes_room_for_the_mark(db):
    gm = TableFactory(name="x" * 80).gm
    upload(gm, exported(gm))
    assert names_for(gm)[1] == "x" * 69 + " (imported)"


@pytest.mark.parametrize("kind", ["ours", "another tool's", "damaged"])
def test_a_character_file_is_shown_the_right_page(gm, sorrel, kind):
    file = {
        "ours": gm.open("mausritter:export", sorrel.character.slug).content,
        "another tool's": b'{"name": "Sorrel"}',
        "damaged": b'{"name": ',
    }[kind]
    is_linked = f'href="{reverse("mausritter:import")}"' in upload(gm, file).text
    assert is_linked == (kind != "damaged")
