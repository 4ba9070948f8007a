"""The page of a shop that keeps a journal: it says so, and reports the products that are opened."""

import tempfile
from pathlib import Path

from ...journal_case import entries_in
from .case import PHONE, SIDEWAYS, PageCase, button, expect, say, settle, titles
from .test_panel import open_panel

NOTICE = "This shop saves what you type and open here"


class JournalTest(PageCase):
    def keep_a_journal(self):
        self.path = Path(self.stack.enter_context(tempfile.TemporaryDirectory()), "journal.jsonl")
        self.proxy.restock(journal=self.path)

    def press(self, page, control, **options):
        """Press it, and wait until the click has been noted."""
        with page.expect_response("**/api/click"):
            control.click(**options)

    def clicks(self):
        return [(entry["request"], entry["id"], entry["place"]) for entry in entries_in(self.path) if "id" in entry]

    def test_without_one_there_is_no_notice_and_no_click_is_sent(self):
        page = self.open()
        say(page, "jackets")
        button(page, "Storm Jacket").click()
        expect(page.get_by_role("link", name="Add to cart")).to_be_visible()
        expect(page.get_by_text(NOTICE)).to_be_hidden()
        self.assertNotIn("/api/click", self.proxy.posted)

    def test_the_notice_is_in_view_on_the_page_and_in_the_panel(self):
        self.keep_a_journal()
        for view in self.open(), self.open(**PHONE), open_panel(self.visit(self.site, **SIDEWAYS)):
            say(view, "jackets")
            expect(view.get_by_text(NOTICE)).to_be_in_viewport(ratio=1)

    def test_opening_a_product_or_following_its_links_is_a_click(self):
        self.keep_a_journal()
        page = self.open()
        say(page, "blue jacket")
        card_link = page.get_by_role("link", name="View in shop: Storm Jacket")
        self.press(page, card_link)
        self.press(page, card_link, button="middle")
        self.press(page, button(page, "Storm Jacket"))
        self.press(page, page.get_by_role("link", name="Add to cart"))
        self.press(page, page.get_by_role("link", name="View in shop", exact=True))
        page.keyboard.press("Escape")
        say(page, "I'll take the first one")
        self.press(page, page.locator("#log a"))
        self.assertEqual(self.clicks(), [("blue jacket", "storm-jacket", 1)] * 6)

    def test_a_reload_is_no_turn_and_a_later_page_counts_on(self):
        self.keep_a_journal()
        page = self.open()
        say(page, "mugs")
        button(page, "More").click()
        expect(page.locator("#count")).to_have_text("13–24 of 30")
        page.reload()
        settle(page)
        self.press(page, titles(page).nth(1).get_by_role("button"))
        entries = entries_in(self.path)
        self.assertEqual([entry.get("move") for entry in entries], ["say", "more", None])
        self.assertEqual(self.clicks(), [("Mugs", entries[1]["shown"][1], 14)])
        self.assertEqual(len({entry["conversation"] for entry in entries}), 1)

    def test_a_click_that_fails_troubles_nobody(self):
        self.keep_a_journal()
        page = self.open()
        say(page, "jackets")
        page.route("**/api/click", lambda route: route.abort())
        with page.expect_event("requestfailed"):
            button(page, "Storm Jacket").click()
        expect(page.get_by_role("link", name="Add to cart")).to_be_visible()
        expect(page.get_by_role("button", name="Try again")).to_have_count(0)
