from playwright.sync_api import expect

from tests.support.browser.checks import serious_findings
from tests.support.stored import held


def test_an_open_rest_dialog_follows_food_that_arrives(screens, table, gm, fellow, burr):
    phone = screens.open(fellow, burr.character, phone=True)
    phone.press("Rest")
    phone.dialog.get_by_role("radio", name="Long rest").check()
    meal = phone.field("Meal").locator("option:checked")
    expect(meal).to_have_text("Go hungry")

    screen = screens.open(gm, burr.character)
    screen.press("Add card")
    screen.dialog.get_by_role("button", name="Rations").first.click()

    expect(meal).to_have_text("A ration")
    phone.press("Rest", phone.dialog)
    expect(screen.log).to_contain_text("Burr eats from Rations.")
    assert held(table, burr).meals == 2


def test_another_player_takes_on_a_dead_mouses_follower(
    screens, table, gm, fellow, rich, hob, burr
):
    gm.submit("mausritter:damage", rich.character.slug, amount="99")
    screen = screens.open(fellow, table.campaign)
    assert serious_findings(screen) == []
    screen.press("Take on")
    expect(screen.field("Burr")).to_be_checked()
    screen.press("Take on", screen.dialog)
    expect(screen.page.locator(f"#member-{burr.id}")).to_contain_text("+ Hob")
    expect(screen.page.locator(f"#member-{hob.id}")).to_have_count(0)
