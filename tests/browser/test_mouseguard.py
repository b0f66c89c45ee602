from django.urls import reverse
from playwright.sync_api import expect

from tests.support.browser.checks import serious_findings
from tests.support.factories import PlayerFactory, TableFactory


def test_a_mouse_from_recruitment_to_advancement(screens):
    table = TableFactory(game="mouseguard")
    player = PlayerFactory(table=table, name="Robin")
    player.use_real_dice()
    gm, robin = (
        screens.open(table.gm, table.campaign),
        screens.open(player, table.campaign, phone=True),
    )
    page = robin.page

    robin.go(reverse("mouseguard:roll", args=[table.slug]))
    page.get_by_label("Tenderpaw").check()
    expect(robin.field("Natural talent 2")).to_be_visible()
    page.get_by_label("Owls and weasels frighten me").check()
    robin.expect_score("nature", 4)
    robin.field("Natural trait").select_option("Fearless")
    expect(page.locator("#step-14")).to_contain_text("so you cannot start as Fearless")
    robin.field("Natural trait").select_option("Curious")
    expect(page.locator("#step-14")).not_to_contain_text("cannot start")
    robin.field("Name").fill("Teasel")
    robin.press("Fill in the rest")
    expect(page.locator(".recruit")).to_contain_text("Ready for the Guard.")
    assert serious_findings(robin) == []
    robin.press("Keep this mouse")
    expect(page.get_by_role("heading", level=1)).to_have_text("Teasel")

    # A Tenderpaw's Will of 2 needs two passes and a fail.
    will = robin.score("will").get_by_role("button", name="Roll")
    will.click()
    robin.type_dice("Teasel: Will", 3, 2)
    expect(gm.log).to_contain_text("Teasel fails a test of Will.")
    robin.press("Set up a test of Will")
    robin.dialog.get_by_label("Gear").check()
    expect(robin.dialog.locator(".pool")).to_contain_text("3D")
    assert serious_findings(robin) == []
    robin.press("Roll", robin.dialog)
    robin.type_dice("Teasel: Will", 6, 2, 1)
    expect(gm.log).to_contain_text("Will 2, Gear +1.")

    gm.page.get_by_role("button", name="Angry").click()
    robin.press("Recover")
    robin.press("Roll", robin.dialog)
    robin.type_dice("Teasel: Will", 5, 4)
    expect(gm.log).to_contain_text("Teasel is no longer Angry.")
    for screen in (robin, gm):
        screen.expect_score("will", 3)
        assert serious_findings(screen) == []


def test_a_reload_keeps_a_recruit_in_the_making(screens):
    robin = screens.open(where=reverse("mouseguard:roll"))
    robin.page.get_by_label("Tenderpaw").check()
    robin.field("Natural talent 2").select_option("scout")
    robin.press("Fill in the rest")
    expect(robin.page.locator(".recruit")).to_contain_text("Ready for the Guard.")
    robin.field("Name").fill("Teasel")
    robin.field("Belief").fill("No mouse walks alone")
    home = robin.field("Hometown").input_value()

    robin.page.reload()

    expect(robin.field("Natural talent 2")).to_have_value("scout")
    robin.press("Keep this mouse")
    expect(robin.page.get_by_role("heading", level=1)).to_have_text("Teasel")
    for kept in (f"Tenderpaw of {home}", "No mouse walks alone"):
        expect(robin.page.get_by_role("main")).to_contain_text(kept)
