import pytest
from playwright.sync_api import expect

from tests.support.browser.checks import serious_findings
from tests.support.browser.screen import centre


def test_the_gm_explores_and_a_player_watches_on_a_phone(screens, table, gm, player):
    where = f"/mausritter/c/{table.slug}/map/"
    screen, phone = screens.open(gm, where), screens.open(player, where, phone=True, dark=True)
    panel, their_panel = screen.page.locator("#hex-panel"), phone.page.locator("#hex-panel")

    screen.press("Roll a map")
    expect(phone.page.locator(".hex")).to_have_count(1)
    screen.page.locator("#hex-5049").click()
    screen.page.locator("#travel").click()

    expect(phone.page.locator(".hex")).to_have_count(2)
    expect(their_panel).to_contain_text("Hex 5049")
    phone.press("Write a note")
    phone.field("Shared note").fill("Good berries")
    phone.press("Write it down")
    expect(panel).to_contain_text("Good berries")
    assert serious_findings(screen) + serious_findings(phone) == []


def test_the_view_answers_to_mouse_and_keys_and_survives_a_redraw(screens, table, gm):
    gm.post("mausritter:map-begin", table.slug, blank="on")
    page = screens.open(gm, f"/mausritter/c/{table.slug}/map/?at=1,-1").page
    panel, home = page.locator("#hex-panel"), page.locator("#hex-5050")
    expect(panel).to_contain_text("Hex 5149")
    (x, y), width = centre(home), home.bounding_box()["width"]

    page.mouse.move(x, y)
    page.mouse.down()
    page.mouse.move(x + 60, y - 40, steps=3)
    page.mouse.up()
    assert [round(now - was) for now, was in zip(centre(home), (x, y), strict=True)] == [60, -40]

    page.keyboard.press("+")
    page.keyboard.press("ArrowDown")
    expect(panel).to_contain_text("Hex 5150")
    box = home.bounding_box()
    assert box["width"] > width * 1.3

    gm.post("mausritter:map-edge", table.slug, side="west", blank="on")
    expect(page.locator(".hex")).to_have_count(30)
    assert home.bounding_box() == pytest.approx(box, abs=0.5)
    expect(page.get_by_role("option", selected=True)).to_have_id("hex-5150")
