from tests.support.reading import filled, saved


def test_a_new_name_is_the_characters_too(table):
    saved(table.ash.submit("mouseguard:details", table.burr, name="Vetch"))
    assert table.campaign.characters.get(slug=table.burr).name == "Vetch"


def test_a_form_left_open_does_not_overwrite_anothers_change(table):
    stale = filled(table.ash.get("mouseguard:convictions", table.burr))
    saved(table.gm.submit("mouseguard:convictions", table.burr, goal="Find the grain."))
    saved(table.ash.post("mouseguard:convictions", table.burr, **stale | {"belief": "Roads."}))
    burr = table.sheet(table.burr)
    assert (burr.goal, burr.belief) == ("Find the grain.", "Roads.")
