from tests.support.cast import Person
from tests.support.mouseguard.routes import CREATION


def test_a_mouse_with_no_table_has_no_conflicts_or_seasons(db):
    loner = Person()
    loner.submit("mouseguard:roll", **(CREATION | {"name": "Drifter"}))
    campaign, mouse = loner.seat.campaign.slug, loner.seat.characters.get().slug

    assert loner.open("mouseguard:conflict", campaign).status_code == 404
    assert loner.post("mouseguard:next-season", campaign).status_code == 404
    assert loner.get("mouseguard:watch-weather", mouse).status_code == 404
    assert "Conflict" not in loner.open("sheet", mouse).text


def test_an_archived_table_offers_nothing_to_press(table):
    table.engage()
    table.gm.post("archive-campaign", table.slug, on="on")

    for person in (table.gm, table.robin):
        for tab in ("conflict", "seasons"):
            main = person.open(f"mouseguard:{tab}", table.slug).text.partition("<main>")[2]
            assert "/mouseguard/c" not in main.replace("/static/mouseguard/", "")
