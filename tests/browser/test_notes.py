from playwright.sync_api import expect

from tests.support.browser.screen import LOST_CONNECTION


def test_two_people_who_write_one_note_at_once_keep_both_texts(sheet, gm_sheet):
    sheet.page.route("**/notes/", lambda route: None)
    sheet.field("Notes").fill("Owes the miller")
    with gm_sheet.page.expect_response("**/notes/"):
        gm_sheet.field("Notes").fill("Cursed by the owl")

    sheet.page.unroute_all()

    for screen in (sheet, gm_sheet):
        expect(screen.field("Notes")).to_have_value("Cursed by the owl\nOwes the miller")


def test_a_note_is_kept_when_the_page_is_left_at_once(sheet, gm_sheet):
    sheet.field("Private notes").fill("The key is under the toadstool")

    sheet.press("Party")

    expect(gm_sheet.field("Private notes")).to_have_value("The key is under the toadstool")


def test_a_note_written_offline_is_sent_once_the_network_is_back(screens, sheet, gm_sheet):
    screens.tolerated += LOST_CONNECTION
    sheet.page.context.set_offline(True)
    sheet.field("Notes").fill("Written in the tunnel")
    expect(sheet.page.get_by_text("Not saved yet").first).to_be_visible()

    sheet.page.context.set_offline(False)

    expect(gm_sheet.field("Notes")).to_have_value("Written in the tunnel")


def test_a_blank_first_line_is_kept(sheet, gm_sheet):
    sheet.field("Notes").fill("\nOwes the miller")

    expect(gm_sheet.field("Notes")).to_have_value("\nOwes the miller")
    expect(sheet.field("Notes")).to_have_value("\nOwes the miller")


def test_typing_on_after_a_lost_answer_doubles_nothing(screens, sheet, gm_sheet):
    screens.tolerated += LOST_CONNECTION
    sheet.page.route("**/notes/", screens.lose_the_answer, times=3)
    sheet.field("Notes").fill("Owes the mil")
    expect(sheet.page.get_by_text("Not saved yet")).to_be_visible()

    sheet.field("Notes").press_sequentially("ler 5p")

    expect(gm_sheet.field("Notes")).to_have_value("Owes the miller 5p")


def test_a_refused_note_says_why_beside_its_text(sheet):
    sheet.field("Notes").fill("x" * 50_001)

    expect(sheet.page.locator("#notes-editor .error")).to_contain_text("at most 50000 characters")
