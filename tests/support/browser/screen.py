"""One person's browser, with the gestures that a player makes."""

from django.conf import settings
from playwright.sync_api import expect

from tests.support.browser.chromium import HOST

LAPTOP = {"viewport": {"width": 1366, "height": 768}}
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
LOST_CONNECTION = ["net::ERR_", "WebSocket connection", "Failed to fetch"]
# A page is drawn before its scripts have run, and a test is quicker than any player. Playwright
# does not click what is covered, so this makes it wait, however the page was reached.
COVER_UNTIL_READY = """
  const cover = new CSSStyleSheet();
  cover.replaceSync("html::after { content: ''; position: fixed; inset: 0; z-index: 9999 }");
  document.adoptedStyleSheets = [cover];
  addEventListener("DOMContentLoaded", () => (document.adoptedStyleSheets = []));
"""


def ready(locator):
    """For gestures that a cover does not hold back: keys, and a pointer moved by hand."""
    locator.wait_for(state="attached")
    locator.page.wait_for_load_state()
    return locator


def centre(locator):
    box = ready(locator).bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


class Screens:
    def __init__(self, browser, url):
        self.browser, self.url = browser, url
        self.contexts, self.complaints = [], []
        # Browsers log every refusal, which is an ordinary answer.
        self.tolerated = ["status of 422"]

    def open(self, person=None, where="/", *, phone=False, dark=False):
        context = self.browser.new_context(
            base_url=self.url,
            color_scheme="dark" if dark else "light",
            reduced_motion="reduce",
            **(PHONE if phone else LAPTOP),
        )
        self.contexts.append(context)
        context.set_default_timeout(15_000)
        context.add_init_script(COVER_UNTIL_READY)
        context.on("console", self._hear)
        context.on("weberror", lambda error: self.complaints.append(str(error.error)))
        if person:
            cookie = person.client.cookies[settings.SESSION_COOKIE_NAME]
            context.add_cookies([{"name": cookie.key, "value": cookie.value, "url": self.url}])
        return Screen(context.new_page()).go(where)

    def lose_the_answer(self, route):
        """For `page.route`: the request reaches the server, and its answer never comes back."""
        headers = route.request.all_headers() | {"host": self.url.removeprefix("http://")}
        assert route.fetch(url=route.request.url.replace(HOST, "127.0.0.1"), headers=headers).ok
        route.abort()

    def close(self):
        # A table pushes in order, so once one more socket is live it has stopped reading rows.
        pages = [Screen(page) for context in self.contexts for page in context.pages]
        at_table = [screen for screen in pages if screen.signal.count()]
        if live := [it for it in at_table if it.signal.get_attribute("data-state") == "live"]:
            live[0].wake()
            live[0].expect_signal("Live")
        elif at_table:
            at_table[0].new_tab(at_table[0].page.url)
        for context in self.contexts:
            context.close()
        return [text for text in self.complaints if not any(t in text for t in self.tolerated)]

    def _hear(self, message):
        if message.type in ("error", "warning"):
            self.complaints.append(message.text)


class Screen:
    def __init__(self, page):
        self.page = page
        self.dialog = page.locator("#dialog")
        self.dice = page.locator("#dice")
        self.log = page.locator("#log")
        self.notices = page.locator("#notices")
        self.signal = page.locator("#signal")

    def go(self, where):
        self.page.goto(where if isinstance(where, str) else where.get_absolute_url())
        if self.signal.count():
            self.expect_signal("Live")
        return self

    def new_tab(self, where):
        return Screen(self.page.context.new_page()).go(where)

    def wake(self):
        """As a phone does after its sleep: the page opens a new socket."""
        self.page.evaluate("document.dispatchEvent(new Event('resume'))")

    def expect_signal(self, words):
        expect(self.signal).to_have_text(words, use_inner_text=True)

    def press(self, name, within=None):
        scope = within or self.page
        button = scope.get_by_role("button", name=name, exact=True)
        button.or_(scope.get_by_role("link", name=name, exact=True)).click()

    def field(self, label):
        return self.page.get_by_label(label, exact=True).locator("visible=true")

    def submit(self, label, text):
        ready(self.field(label)).fill(text)
        self.field(label).press("Enter")

    def say(self, text):
        self.submit("Say something, or roll dice", text)

    def use_real_dice(self):
        with self.page.expect_response("**/dice/"):
            self.field("I roll real dice").check()

    def on_card(self, name, *buttons):
        """Pick a card up, press a button on its bar, and then any in the dialogs that follow."""
        self.card(name).locator(".card-grip").click()
        self.press(buttons[0], self.page.locator("#card-bar"))
        for button in buttons[1:]:
            self.press(button, self.dialog)

    def slow_down(self, milliseconds):
        session = self.page.context.new_cdp_session(self.page)
        session.send("Network.enable")
        link = {"offline": False, "downloadThroughput": -1, "uploadThroughput": -1}
        session.send("Network.emulateNetworkConditions", {**link, "latency": milliseconds})

    def type_dice(self, title, *faces):
        expect(self.dice).to_contain_text(title)
        for number, face in enumerate(faces, 1):
            self.field(f"Die {number}").fill(str(face))
        self.page.keyboard.press("Enter")

    def card(self, name):
        return self.page.locator("[data-card]", has=self.page.get_by_text(name, exact=True))

    def slot(self, name):
        return self.page.locator(f"[data-slot={name}]")

    def score(self, stat):
        return self.page.locator(f"[data-stat={stat}]")

    def expect_card(self, name, at):
        expect(self.card(name)).to_have_attribute("data-at", at)

    def expect_score(self, stat, current):
        expect(self.score(stat)).to_have_attribute("data-current", str(current))

    def lift(self, card, over):
        """Begin a drag with the mouse, and hold it there."""
        self.page.mouse.move(*centre(self.card(card)))
        self.page.mouse.down()
        self.page.mouse.move(*centre(over), steps=4)

    def drag(self, card, onto):
        self.lift(card, onto)
        self.page.mouse.up()

    def swipe(self, start, end, *, hold=False):
        """A real touch, so that the browser may take it for a scroll."""
        session = self.page.context.new_cdp_session(self.page)

        def touch(kind, *points):
            points = [{"x": x, "y": y} for x, y in points]
            session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

        touch("touchStart", start)
        if hold:
            expect(self.page.locator(".ghost")).to_be_attached()
        for step in range(1, 7):
            touch("touchMove", [a + (b - a) * step / 6 for a, b in zip(start, end, strict=True)])
        touch("touchEnd")
