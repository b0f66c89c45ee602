from django.urls import reverse
from playwright.sync_api import expect

from tests.support.browser.checks import overhang, serious_findings


def test_a_fight_from_the_gms_tab_and_a_players_sheet(screens, table, gm, player, sorrel):
    screen = screens.open(gm, reverse("mausritter:fight", args=[table.slug]))
    phone = screens.open(player, sorrel.character, phone=True, dark=True)
    screen.press("Start a fight", screen.page.locator(".lull"))
    screen.field("Snake").check()
    screen.field("Scroll").check()
    expect(screen.dialog).to_contain_text("Knows 1 spell.")
    assert serious_findings(screen) == []
    screen.submit("How many", "2")

    # With two foes the weapon's own die asks for a target.
    expect(phone.page.locator(".fight-bar")).to_contain_text("Snake 2")
    phone.press("Attack with Needle, d6")
    phone.press("Snake 2", phone.dialog)
    expect(screen.log).to_contain_text("It strikes Snake 2.")

    # With one left it strikes at once.
    screen.press("More for Snake 2")
    screen.press("Flees", screen.dialog)
    expect(phone.page.locator(".fight-bar")).to_contain_text("Snake 2: fled")
    phone.press("Attack with Needle, d6")
    expect(screen.log).to_contain_text("It strikes Snake 1.")
    assert (serious_findings(screen), serious_findings(phone), overhang(phone)) == ([], [], 0)

    screen.press("End the fight")
    expect(phone.page.locator(".fight-bar")).to_have_count(0)
