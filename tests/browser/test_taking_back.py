import pytest
from django.urls import reverse
from playwright.sync_api import expect

from tests.support.mausritter.land import Land


def test_a_hex_hidden_again_leaves_an_open_log(screens, table, sheet):
    land = Land(table)
    land.set("5051", landmark="Owl Hollow", terrain="forest")
    land.do("reveal", "5051")
    sheet.go(sheet.page.url)
    expect(sheet.log).to_contain_text("Owl Hollow")
    land.do("hide", "5051")
    # The hiding was done in another process, so a remark prompts the push.
    sheet.say("Hello")
    expect(sheet.log).to_contain_text("Hello")
    expect(sheet.log).not_to_contain_text("Owl Hollow")


def test_a_deleted_table_is_brought_back_from_its_page(screens, table, gm):
    gm.post("mausritter:new-table", table.slug, name="Smells", entries="Damp\nCat", kind="other")
    screen = screens.open(gm, reverse("mausritter:tables", args=[table.slug]))
    screen.press("Undo", screen.log)
    expect(screen.page.locator("main")).not_to_contain_text("Damp")
    screen.press("Recently deleted")
    screen.press("Bring back", screen.dialog)
    expect(screen.page.locator("main")).to_contain_text("Damp")


@pytest.mark.parametrize("phone", [False, True])
def test_an_entry_shows_what_blocks_its_undo(screens, gm, player, sorrel, phone):
    player.submit("mausritter:damage", sorrel.character.slug, amount="1")
    gm.post("mausritter:eat", sorrel.character.slug)
    screen = screens.open(gm, sorrel.character, phone=phone)
    if phone:
        screen.press("Log")
    screen.log.get_by_role("button", name="Changed since").last.click()
    expect(screen.notices.get_by_text("has since changed the same thing")).to_be_visible()
    screen.press("Undo", screen.notices)
    expect(screen.log).to_contain_text("Undone by")
