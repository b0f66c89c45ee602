from playwright.sync_api import expect

from tests.support.browser.screen import centre
from tests.support.mausritter.factories import MouseFactory


def test_a_mouse_drag_is_seen_by_the_gm(sheet, gm_sheet):
    sheet.drag("Torches", sheet.slot("off-paw"))

    sheet.expect_card("Torches", "off-paw")
    gm_sheet.expect_card("Torches", "off-paw")


def test_a_two_slot_card_is_dragged_by_finger(phone, gm_sheet):
    phone.swipe(centre(phone.card("Spear")), centre(phone.slot("main-paw")), hold=True)

    gm_sheet.expect_card("Spear", "main-paw")
    gm_sheet.expect_card("Needle", "pack-1")
    expect(phone.card("Spear")).to_contain_text("Wielded")


def test_a_finger_that_sets_off_sideways_drags_at_once(phone):
    phone.swipe(centre(phone.card("Needle")), centre(phone.slot("body-1")))

    phone.expect_card("Needle", "body-1")


def test_a_two_slot_card_is_moved_by_two_taps(phone, gm_sheet):
    phone.card("Spear").tap()
    phone.slot("body-2").tap()

    gm_sheet.expect_card("Spear", "body-1")


def test_a_swipe_over_the_inventory_scrolls_the_page(phone):
    x, y = centre(phone.card("Spear"))
    phone.page.clock.install()
    # However slow this machine is, the finger must not seem to rest.
    phone.page.clock.pause_at("2100-01-01")

    phone.swipe((x, y), (x, y - 300))

    expect(phone.page.get_by_role("heading", level=1)).not_to_be_in_viewport()
    phone.expect_card("Spear", "pack-1")


def test_a_keyboard_move_is_spoken_and_seen_by_the_gm(sheet, gm_sheet):
    voice, keys = sheet.page.locator("#card-voice"), sheet.page.keyboard
    sheet.page.get_by_role("button", name="Torches , Pack 2").press("Enter")
    expect(voice).to_contain_text("Torches picked up")
    keys.press("ArrowRight")
    expect(voice).to_have_text("Pack 3, swaps with Rations.")
    keys.press("ArrowDown")
    expect(voice).to_have_text("Pack 6, empty.")

    keys.press("Enter")

    expect(voice).to_have_text("Torches moved to Pack 6.")
    expect(sheet.page.get_by_role("button", name="Torches , Pack 6")).to_be_focused()
    gm_sheet.expect_card("Torches", "pack-6")


def test_the_card_bar_is_reached_by_keyboard(sheet):
    sheet.card("Spear").locator(".card-grip").press("Enter")
    sheet.page.keyboard.press("Tab")
    expect(sheet.page.get_by_role("button", name="Attack", exact=True)).to_be_focused()
    sheet.page.keyboard.press("Tab")

    sheet.page.keyboard.press("Enter")

    expect(sheet.log).to_contain_text("Sorrel turns Spear.")


def test_only_legal_places_light_up(screens, table, player):
    mouse = MouseFactory(
        table=table,
        player=player,
        name="Tansy",
        places={"pack-1": "hungry", "pack-2": "chalk"},
        level=2,
    )
    sheet = screens.open(player, mouse.character)
    lit = sheet.page.locator(".slot[data-ui-legal]")

    sheet.lift("Chalk", sheet.slot("pack-3"))
    expect(lit).to_have_count(9)
    sheet.page.keyboard.press("Escape")
    sheet.page.mouse.up()
    sheet.lift("Hungry", sheet.page.locator(".grit .slot"))
    expect(lit).to_have_count(10)
    sheet.page.mouse.up()

    sheet.expect_card("Hungry", "grit")
    sheet.expect_card("Chalk", "pack-2")


def test_a_card_lands_before_the_server_answers(sheet):
    waiting = []
    sheet.page.route("**/move/", lambda route: waiting.append(route))

    sheet.drag("Rations", sheet.slot("pack-6"))

    assert centre(sheet.card("Rations")) == centre(sheet.slot("pack-6"))
    sheet.expect_card("Rations", "pack-3")
    with sheet.page.expect_response("**/move/"):
        sheet.page.unroute_all()
    sheet.expect_card("Rations", "pack-6")


def test_a_refused_drop_goes_back_with_the_reason(sheet):
    home = centre(sheet.card("Torches"))

    sheet.drag("Torches", sheet.page.locator(".no-grit"))

    expect(sheet.notices).to_contain_text("Grit holds conditions, and nothing else.")
    assert centre(sheet.card("Torches")) == home


def test_a_drop_outside_the_sheet_or_on_itself_changes_nothing(sheet):
    sheet.drag("Torches", sheet.page.get_by_role("heading", level=1))
    sheet.drag("Spear", sheet.slot("pack-4"))
    sheet.say("done")

    expect(sheet.log.locator("li").last).to_contain_text("done")
    expect(sheet.log).not_to_contain_text("moves")
    expect(sheet.page.locator("[data-card]")).to_have_count(4)


def test_dots_go_with_a_card_through_the_stash_to_another_mouse(screens, sheet, fellow, burr):
    other = screens.open(fellow, burr.character)

    sheet.drag("Torches", sheet.page.locator(".stash"))
    other.expect_card("Torches", "stash")
    other.drag("Torches", other.slot("off-paw"))
    other.expect_card("Torches", "off-paw")
    other.page.reload()

    expect(other.card("Torches").locator(".marked")).to_have_count(2)
    other.press("Mark a dot on Torches")
    expect(other.card("Torches")).to_contain_text("Spent")
    expect(sheet.card("Torches")).to_have_count(0)


def test_a_card_is_given_from_the_card_bar(sheet, table, burr):
    sheet.card("Rations").click()
    sheet.press("Give")
    sheet.dialog.get_by_role("button", name="Burr").click()

    expect(sheet.log).to_contain_text("Sorrel gives Rations to Burr.")
    expect(sheet.dialog).to_be_hidden()
    assert table.again(burr).inventory.meals == 3


def test_a_discard_is_undone_from_its_notice_on_a_phone(phone):
    phone.card("Needle").tap()
    phone.press("Discard")
    expect(phone.card("Needle")).to_have_count(0)

    phone.press("Undo", phone.notices)

    phone.expect_card("Needle", "main-paw")


def test_with_a_card_in_hand_another_cards_dot_is_marked_and_nothing_moves(phone):
    phone.card("Needle").tap()

    phone.page.touchscreen.tap(*centre(phone.card("Rations").locator(".dots i").first))

    expect(phone.card("Rations")).to_contain_text("2 meals")
    expect(phone.page.locator("#card-bar")).to_be_hidden()
    phone.expect_card("Needle", "main-paw")


def test_with_a_card_in_hand_a_tap_on_another_cards_picture_swaps_them(phone):
    phone.card("Needle").tap()

    phone.slot("pack-3").tap()

    phone.expect_card("Rations", "main-paw")


def test_with_a_card_in_hand_a_button_or_a_card_in_the_stash_is_not_a_gift(table, sheet):
    sheet.drag("Torches", sheet.page.locator(".stash"))
    sheet.expect_card("Torches", "stash")
    sheet.card("Rations").click()

    sheet.card("Torches").click()
    expect(sheet.page.locator("#card-bar-name")).to_have_text("Torches")
    sheet.page.keyboard.press("Escape")
    sheet.card("Rations").click()
    sheet.press("0 pips in the stash")

    expect(sheet.dialog).to_be_visible()
    assert [card.name for card in table.party.stash.inventory.cards] == ["Torches"]
