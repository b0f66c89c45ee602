"""What the page says and keeps when the server cannot write."""

from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from tests.support.browser.screen import LOST_CONNECTION, centre
from tests.support.faults.disks import full_disk


@pytest.fixture
def fault(screens, server):
    screens.tolerated += ["status of 503"]

    @contextmanager
    def failing():
        with full_disk(server) as cause:
            yield f"Not saved: {cause}."
        assert "Traceback" not in server.complaints()

    return failing


def test_a_dropped_card_goes_back_and_the_cause_stays_in_sight(fault, sheet):
    home = centre(sheet.card("Rations"))

    with fault() as explanation:
        sheet.drag("Rations", sheet.slot("pack-6"))

        sheet.expect_signal("Not saved")
        sheet.page.get_by_role("heading", level=1).dispatch_event("pointerdown")
        expect(sheet.notices).to_contain_text(explanation)
        assert centre(sheet.card("Rations")) == home

    sheet.drag("Rations", sheet.slot("pack-6"))
    sheet.expect_card("Rations", "pack-6")
    sheet.expect_signal("Live")
    expect(sheet.notices).not_to_contain_text("Not saved")


def test_a_dialog_keeps_what_was_typed(fault, sheet):
    sheet.press("Damage")

    with fault() as explanation:
        sheet.submit("Amount", "2")
        expect(sheet.notices).to_contain_text(explanation)

    sheet.field("Amount").press("Enter")
    sheet.expect_score("hp", 4)


def test_notes_wait_and_then_save_themselves(fault, sheet, gm_sheet):
    with fault() as explanation:
        sheet.field("Notes").fill("Owes the frog")
        expect(sheet.notices).to_contain_text(explanation)
        expect(sheet.field("Notes")).to_have_value("Owes the frog")

    expect(gm_sheet.field("Notes")).to_have_value("Owes the frog")
    expect(sheet.notices).to_be_empty()
    sheet.expect_signal("Live")


def test_a_plain_form_can_be_sent_again(fault, screens):
    screen = screens.open()

    with fault() as explanation:
        screen.submit("Campaign name", "The Hollow Elm")
        expect(screen.page.get_by_role("main")).to_contain_text(explanation)

    screen.press("Try again")
    screen.expect_signal("Live")
    expect(screen.page.get_by_role("banner")).to_contain_text("The Hollow Elm")


def test_a_failure_that_follows_a_lost_try_claims_nothing(fault, screens, sheet):
    screens.tolerated += LOST_CONNECTION
    sheet.page.route("**/nudge/", lambda route: route.abort(), times=1)

    with fault():
        sheet.press("Lose 1 HP")
        expect(sheet.notices).to_contain_text("This may not have been saved")

    sheet.expect_signal("Live")
