"""The steps of a notebook that show a page, each of which must fit with no scrolling."""

from playwright.sync_api import expect

from tools.harness.browser import LAPTOP, PHONE, resize, until_alive

OVERFLOW = """() => {
  const { scrollWidth, scrollHeight } = document.documentElement;
  return [Math.max(0, scrollWidth - innerWidth), Math.max(0, scrollHeight - innerHeight)];
}"""


class Steps:
    def __init__(self, page):
        self.page = page
        self.shown = page.locator(".course-screen:visible")
        self.next = page.locator(".course-foot .course-next")
        until_alive(page)

    def fits(self):
        for size in LAPTOP, PHONE:
            resize(self.page, size)
            assert self.page.evaluate(OVERFLOW) == [0, 0], (self.page.url, size)

    def says(self, words):
        expect(self.shown).to_contain_text(words, use_inner_text=True)
        self.fits()

    def press(self, name):
        self.shown.get_by_role("button", name=name, exact=True).click()

    def go_on(self):
        before = self.page.url
        self.next.click()
        expect(self.page).not_to_have_url(before)
        self.fits()

    def turn_to(self, number):
        self.page.evaluate(f"location.hash = '#step-{number}'")
