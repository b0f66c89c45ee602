"""Forms that stay open while play goes on, or that are come back to."""

from playwright.sync_api import expect

from sheets.models import Character
from tests.support.mausritter.factories import MouseFactory


def test_typing_the_number_that_a_dialog_opened_with_sets_it(table, gm, sorrel, sheet):
    sheet.score("hp").locator(".score-face").click()
    expect(sheet.field("Now")).to_have_value("6")
    gm.submit("mausritter:score", sorrel.character.slug, "hp", current="2", maximum="8")

    sheet.page.keyboard.type("6")
    sheet.page.keyboard.press("Enter")

    expect(sheet.dialog).to_be_hidden()
    expect(sheet.score("hp")).to_contain_text("6/8")


def test_what_was_typed_still_counts_after_an_error(table, gm, sorrel, sheet):
    sheet.score("hp").locator(".score-face").click()
    sheet.field("Now").fill("6")
    gm.post("mausritter:nudge", sorrel.character.slug, "hp", by=-1)
    sheet.submit("Maximum", "lots")
    expect(sheet.dialog).to_contain_text("Enter a whole number")

    sheet.submit("Maximum", "9")

    expect(sheet.score("hp")).to_contain_text("6/9")


def test_a_stale_level_up_takes_the_next_level_at_the_second_press(screens, table, gm, player):
    dock = MouseFactory(table=table, player=player, name="Dock", xp=3200)
    sheet = screens.open(player, dock.character)
    sheet.press("Level up")
    expect(sheet.dialog).to_contain_text("reaches level 2")
    gm.submit("mausritter:level-up", dock.character.slug)

    sheet.press("Roll the dice")
    expect(sheet.dialog).to_contain_text("reaches level 3")
    sheet.press("Roll the dice")

    expect(sheet.page.locator(".calling")).to_contain_text("Level 3")


def test_a_rolled_mouse_outlives_a_reload_and_its_name_can_be_corrected(screens, table, player):
    screen = screens.open(player, f"/mausritter/c/{table.slug}/roll/")
    dice = screen.page.locator("[name=thrown]")
    thrown = dice.input_value()
    screen.page.reload()
    expect(dice).to_have_value(thrown)

    screen.submit("Name", "Dokc")
    expect(screen.page.locator("h1")).to_have_text("Dokc")
    screen.page.go_back()
    screen.submit("Name", "Dock")

    expect(screen.page.locator("h1")).to_have_text("Dock")
    assert [each.name for each in Character.objects.filter(leader=None)] == ["Dock"]
