from campaigns.live import presence
from campaigns.live.presence import REPEAT_SECONDS, Elsewhere, Presence


def test_a_seat_is_present_until_its_last_page_closes(site, gm, player, fellow):
    page = site.open(gm)
    page.until_present(gm)

    laptop, phone = site.open(player), site.open(player)
    phone.until_present(gm, player)
    page.until_present(gm, player)

    laptop.socket.close()
    site.open(fellow)
    page.until_present(gm, player, fellow)

    phone.socket.close()
    page.until_present(gm, fellow)


def test_a_process_that_falls_silent_is_forgotten(monkeypatch):
    elsewhere = Elsewhere()
    elsewhere.hear(Presence("dead", [1], asking=False))
    later = presence.time.monotonic() + 4 * REPEAT_SECONDS
    with monkeypatch.context() as patched:
        patched.setattr(presence.time, "monotonic", lambda: later)
        elsewhere.hear(Presence("alive", [2], asking=False))

        assert elsewhere.seats() == {2}
