from playwright.sync_api import expect

from tests.support.browser.checks import serious_findings


def test_a_campaign_is_exported_imported_and_its_player_comes_back(screens, table, gm, sorrel):
    old = screens.open(gm, f"/c/{table.slug}/table/")
    with old.page.expect_download() as download:
        old.press("Export the campaign")

    new = screens.open()
    new.press("Import a campaign")
    assert serious_findings(new) == []
    new.field("Campaign file").set_input_files(download.value.path())
    new.press("Import")
    expect(new.page.locator(".empty-seats")).to_contain_text("A seat is waiting for Robin.")
    new.expect_signal("Live")
    assert serious_findings(new) == []

    robin = screens.open(None, new.field("Invite link").input_value(), phone=True)
    robin.press("I am Robin")
    new.press("Let them in")
    robin.press("Mouse")
    expect(robin.page.get_by_role("heading", level=1)).to_have_text("Sorrel")
    expect(new.page.locator(".empty-seats")).to_have_count(0)
