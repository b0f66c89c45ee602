"""Forms that stay open while play goes on, or that are come back to."""

from playwright.sync_api import expect

from tests.factories import MouseFactory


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
