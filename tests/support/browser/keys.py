"""Somebody who has only a keyboard: nothing here clicks, or sets the focus."""

from playwright.sync_api import expect

from tests.support.browser.screen import ready

LONGEST_MARCH = 25
WHICH_WAY = """(target) => {
  if (target === document.activeElement) return null;
  const order = document.activeElement.compareDocumentPosition(target);
  return order & Node.DOCUMENT_POSITION_PRECEDING ? "Shift+Tab" : "Tab";
}"""


class Keys:
    def __init__(self, screen):
        self.screen, self.page = screen, screen.page

    def control(self, name):
        scope = self.screen.dialog if self.screen.dialog.is_visible() else self.page
        button, link = (scope.get_by_role(it, name=name, exact=True) for it in ("button", "link"))
        return button.or_(link).or_(scope.get_by_label(name, exact=True)).locator("visible=true")

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def reach(self, name):
        target = ready(self.control(name)).element_handle()
        for _ in range(LONGEST_MARCH):
            if not (key := target.evaluate(WHICH_WAY)):
                return
            self.press(key)
        raise AssertionError(f"{name} is more than {LONGEST_MARCH} tab stops away.")

    def use(self, name):
        self.reach(name)
        self.press("Enter")

    def enter(self, text):
        self.page.keyboard.type(text)
        self.press("Enter")

    def skip_to(self, where):
        self.press("Escape")
        self.use(f"Skip to the {where}")

    def expect_on(self, name):
        expect(self.page.locator(":focus-visible")).to_have_accessible_name(name)
