import json
from base64 import b64encode
from io import BytesIO
from random import Random

from PIL import Image
from playwright.sync_api import expect

from tests.support.browser.checks import serious_findings
from tests.support.files.characters import SAMPLES, json_of, read


def test_a_file_is_previewed_kept_and_exported_again(screens, table, player):
    screen = screens.open(player, f"/c/{table.slug}/")
    screen.press("Import a mouse")
    screen.field("Or paste it here").fill('{"name": "Cor')
    expect(screen.page.locator("#preview")).to_contain_text("cut off")

    screen.field("Choose a file").set_input_files(SAMPLES["yar0d/veteran"])
    expect(screen.page.locator(".adjustments")).to_contain_text("is called Lead coat here")
    assert serious_findings(screen) == []
    screen.press("Keep this mouse")
    screen.expect_card("Lead coat", "body-1")

    screen.press("More")
    with screen.page.expect_download() as download:
        screen.press("Export", screen.dialog)
    assert read(download.value.path().read_bytes()).record.name == "Corwin Thistledown"


def test_a_paste_can_hold_a_two_megabyte_portrait(screens, db):
    Image.frombytes("RGB", (830, 830), Random(1).randbytes(830 * 830 * 3)).save(
        png := BytesIO(), "PNG"
    )
    portrait = f"data:image/png;base64,{b64encode(png.getvalue()).decode()}"
    screen = screens.open(None, "/mausritter/import/", phone=True)

    paste = """(box, text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", text);
      box.dispatchEvent(new ClipboardEvent("paste", { clipboardData, cancelable: true }));
    }"""
    text = json.dumps(json_of("brightsdays/fresh") | {"portrait": portrait})
    screen.field("Or paste it here").evaluate(paste, text)

    expect(screen.page.locator(".arrival img")).to_have_js_property("naturalWidth", 256)
    screen.press("Keep this mouse")
    expect(screen.page.locator(".identity img[src$='.webp']")).to_be_visible()
