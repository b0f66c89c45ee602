from playwright.sync_api import expect

from tests.support.browser.checks import serious_findings
from tests.support.factories import PlayerFactory
from tests.support.mazerats.factories import RatsTableFactory


def test_from_creation_to_a_level(screens):
    table = RatsTableFactory()
    player = PlayerFactory(table=table, name="Robin")
    phone = screens.open(player, table.campaign, phone=True, dark=True)
    phone.press("Make an adventurer")
    phone.expect_signal("Live")
    phone.page.get_by_role("radio", name="Heavy weapon").check()
    for left, item in zip((5, 4, 3), ("Rations", "Waterskin", "Torches"), strict=True):
        phone.page.get_by_role("checkbox", name=item).check()
        expect(phone.page.locator("#creation")).to_contain_text(f"{left} to go")
    phone.field("Name").fill("Odo")
    phone.press("Keep this adventurer")
    expect(phone.page.locator("#creation")).to_contain_text("Give them a profession.")
    assert serious_findings(phone) == []
    phone.field("Profession").fill("Weaver")
    phone.page.get_by_role("radio", name="A proficiency").check()
    phone.press("Keep this adventurer")
    fault = phone.page.locator(".if-proficiency .error")
    expect(fault).to_be_in_viewport()
    assert fault.bounding_box()["y"] < phone.page.locator(".keep").bounding_box()["y"]
    phone.page.get_by_role("radio", name="Skill with their weapon").check()
    phone.press("Keep this adventurer")
    expect(phone.page.locator("h1")).to_have_text("Odo")
    phone.expect_signal("Live")

    for person in (player, table.gm):
        person.use_real_dice()
    party = screens.open(table.gm, table.campaign)
    party.press("Next turn")
    party.type_dice("The hazard die", 2)
    phone.expect_score("rations", 2)
    party.press("Damage Odo")
    party.submit("Amount", "3")
    party.type_dice("where the blow lands", 3)
    expect(party.page.locator(".member")).to_contain_text("Left arm wounded")

    phone.expect_score("health", 1)
    expect(phone.page.locator(".hurts")).to_have_text("Left arm wounded")
    phone.press("Attack with Heavy weapon against dodge 1")
    phone.type_dice("Roll 2d6", 1, 3)
    expect(party.log).to_contain_text("hits with Heavy weapon for 4 damage")
    expect(phone.notices).to_contain_text("−1 wounded left arm")

    party.press("Rest")
    party.dialog.get_by_role("radio", name="Day").check()
    expect(party.dialog).to_contain_text("+3 health. Pays 1 silver.")
    assert serious_findings(party) == []
    party.press("Rest", party.dialog)
    expect(party.dialog).to_be_hidden()
    phone.expect_score("health", 4)

    party.press("Draw a name")
    party.press("Draw", party.dialog)
    expect(party.dialog).to_be_hidden()
    assert serious_findings(party) == []
    phone.press("Level up")
    phone.dialog.get_by_role("radio", name="Strength").check()
    phone.press("Take the level")
    phone.type_dice("raises Strength", 4)
    phone.expect_score("strength", 4)
    phone.expect_score("health", 6)
    expect(phone.dialog).to_be_hidden()
    phone.press("Take a lesson")
    phone.submit("Proficient at", "Searching")
    expect(phone.page.locator(".sheet")).to_contain_text("Searching")
    expect(phone.dialog).to_be_hidden()
    assert serious_findings(phone) == []
