"""An action that got no answer: the page says only what it knows, and then finds out."""

import pytest
from playwright.sync_api import expect

from tests.support.browser.screen import LOST_CONNECTION

TRIES = 3


@pytest.fixture(autouse=True)
def unreliable(screens):
    screens.tolerated += LOST_CONNECTION


def test_an_action_that_was_saved_is_never_called_unsaved(screens, sheet):
    sheet.page.route("**/damage/", lambda it: answer_nothing(screens, it))
    sheet.press("Damage")
    sheet.submit("Amount", "2")

    expect(sheet.notices).to_contain_text("may or may not have been saved")
    sheet.expect_signal("No answer")

    sheet.page.unroute_all()
    expect(sheet.notices).to_contain_text("That was saved after all.")
    expect(sheet.dialog).to_be_hidden()
    sheet.expect_signal("Live")
    sheet.expect_score("hp", 4)


def answer_nothing(screens, route):
    if route.request.method == "GET":
        route.continue_()
    elif "wainscot-asking" in route.request.headers:
        route.abort()
    else:
        screens.lose_the_answer(route)


def test_an_action_that_never_arrived_is_named_and_not_done_late(sheet):
    sheet.page.route("**/nudge/", lambda route: route.abort(), times=TRIES)

    sheet.press("Lose 1 HP")

    expect(sheet.notices).to_contain_text("Not saved")
    expect(sheet.notices).to_contain_text("Lose 1 HP")
    sheet.expect_signal("Not saved")
    sheet.page.reload()
    sheet.expect_score("hp", 6)


def test_an_action_that_arrives_after_the_verdict_corrects_it(sheet, player, sorrel):
    sheet.page.route("**/nudge/", lambda route: route.abort(), times=TRIES)
    with sheet.page.expect_request("**/nudge/") as request:
        sheet.press("Lose 1 HP")
    expect(sheet.notices).to_contain_text("Not saved")

    player.post("mausritter:nudge", sorrel.character.slug, "hp", **request.value.post_data_json)

    expect(sheet.notices).to_have_text("That was saved after all.Lose 1 HP")
    sheet.expect_score("hp", 5)


def test_a_doubt_is_settled_after_a_reload_and_the_line_is_not_left_to_be_said_again(
    screens, sheet
):
    sheet.page.route("**/say/", lambda it: answer_nothing(screens, it))
    sheet.say("Good morning")
    sheet.expect_signal("No answer")

    sheet.page.reload()
    expect(sheet.notices).to_contain_text("may or may not have been saved")
    sheet.page.unroute_all()

    expect(sheet.notices).to_contain_text("That was saved after all.")
    expect(sheet.field("Say something, or roll dice")).to_have_value("")
    expect(sheet.log.get_by_text("Good morning")).to_have_count(1)


def test_an_action_that_was_cut_short_by_leaving_is_reported_on_the_next_page(sheet):
    sheet.page.route("**/nudge/", lambda route: None, times=1)
    sheet.press("Lose 1 HP")

    sheet.press("Party")

    expect(sheet.notices).to_contain_text("Not saved")


def test_a_mouse_that_was_kept_unanswered_is_opened(screens):
    screen = screens.open(where="/mausritter/roll/")
    name = screen.field("Name").input_value()
    screen.page.route("**/roll/", screens.lose_the_answer, times=TRIES)

    screen.press("Keep this mouse")

    expect(screen.page.get_by_role("heading", level=1)).to_have_text(name)


def test_a_preview_that_fails_claims_nothing_about_saving(sheet):
    sheet.press("Rest")
    expect(sheet.dialog).to_be_visible()
    sheet.page.route("**/rest/", lambda route: route.abort())

    sheet.dialog.get_by_label("Long rest").check()

    expect(sheet.notices).to_contain_text("The server did not answer.")
    sheet.expect_signal("Live")
