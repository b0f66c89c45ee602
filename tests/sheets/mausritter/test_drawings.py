from itertools import product
from xml.etree import ElementTree

from rules.mausritter import looks
from rules.mausritter.catalogue import CATALOGUE, PURSE
from rules.mausritter.hoards import treasures
from rules.mausritter.slots import WIDE
from sheets.mausritter.drawings import drawing, drawings, portrait_url


def test_every_card_and_creature_has_its_drawing():
    wanted = {face.drawing for face in (*CATALOGUE.values(), PURSE)}
    assert wanted | {"beetle", "rat", "condition", "parcel"} <= set(drawings())


def test_every_treasure_has_a_drawing_of_its_own_that_suits_its_shape():
    tables = (treasures.TRINKETS, treasures.VALUABLE, treasures.BULKY, treasures.UNUSUAL)
    faces = [face for table in tables for face in table.rows.values()]
    assert len({face.drawing for face in faces}) == len(faces)
    for face in faces:
        art = drawings()[face.drawing]
        assert (art.width > art.height) == (face.shape == WIDE), face.name


def test_no_catalogue_card_makes_a_sheet_fetch_the_treasure_sprite():
    for face in (*CATALOGUE.values(), PURSE):
        assert "/treasure." not in drawing(face.drawing).url, face.name


def test_an_unknown_drawing_is_a_parcel():
    assert drawing("trebuchet").url.endswith("#parcel")


def test_every_coat_and_detail_has_a_portrait_of_its_own(client):
    coats = [(*coat, "") for coat in product(looks.COLOURS, looks.PATTERNS)]
    details = [("tan", "solid", detail) for detail in looks.DETAILS]
    replies = [client.get(portrait_url(*each)) for each in coats + details]
    for reply in replies:
        assert reply["Content-Type"] == "image/svg+xml"
        assert ElementTree.fromstring(reply.content).tag.endswith("svg")
    assert len({reply.content for reply in replies}) == 72


def test_an_unknown_coat_has_none(client):
    assert client.get(portrait_url("green", "solid", "")).status_code == 404
