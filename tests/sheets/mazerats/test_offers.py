import re

from rules.mazerats.body import Injury, Part


def disabled(odo):
    page = odo.person.open("sheet", odo.slug).text
    buttons = re.findall(r"<button[^>]* disabled[^>]*>", " ".join(page.split()))
    return {label for button in buttons for label in re.findall(r'aria-label="([^"]*)"', button)}


def test_a_sheet_disables_only_what_it_would_refuse(odo):
    fresh = {"Health +1", "Exhaustion −1", "Stress −1", "Oil −1", "Light the lantern"}
    assert disabled(odo) == fresh
    odo.given(injuries={Part.HEAD: Injury.CRIPPLED})
    assert disabled(odo) - fresh == {"Roll WIL with Weaver", "Roll WIL with Light weapon"}


def test_a_stat_at_five_is_not_offered_for_raising(odo):
    odo.given(strength=5, levels_due=1)
    dialog = odo.person.get("mazerats:level-up", odo.slug).text
    assert re.findall(r'name="stat" value="(\w+)"', dialog) == ["dexterity", "will"]
