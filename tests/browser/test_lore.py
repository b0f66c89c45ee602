from playwright.sync_api import expect

from tests.support.browser.checks import serious_findings


def test_a_site_is_rolled_explored_and_found_again(screens, table, gm):
    gm.post("mausritter:roll-lore", table.slug, kind="person")
    places = screens.open(gm, f"/mausritter/c/{table.slug}/places/")
    site = places.new_tab(places.page.url)
    site.press("Adventure site")
    site.press("Room 2 explored")
    expect(site.page.get_by_text("1 of 8 explored")).to_be_visible()

    places.field("Filter").fill("boot")
    expect(places.page.get_by_text("Nothing matches that.")).to_be_visible()
    site.press("Edit Name")
    site.submit("Name", "The Old Boot")

    expect(places.page.locator(".lore-group a:visible b")).to_have_text(["The Old Boot"])
    assert serious_findings(site) + serious_findings(places) == []


def test_a_pasted_rumour_is_rolled_in_secret_and_then_told(screens, table, gm, player):
    phone = screens.open(gm, f"/mausritter/c/{table.slug}/tables/", phone=True, dark=True)
    robin = screens.open(player, f"/c/{table.slug}/")
    phone.press("Write a table")
    phone.field("Name").fill("Gossip")
    phone.field("Rumours").check()
    phone.field("Entries").fill("1-6 The cat is away")
    phone.press("Keep")
    phone.press("Roll d6")
    phone.page.locator(".roll-table [aria-current]").get_by_title("Tell the table").click()
    phone.press("Tell")

    expect(robin.log).to_contain_text("Word goes round: The cat is away")
    expect(robin.log).not_to_contain_text("Gossip")
    assert serious_findings(phone) == []
