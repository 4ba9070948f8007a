"""What the page remembers of a shopper, and whom it shows their conversation to."""

import io
import json
import re
from contextlib import redirect_stderr

from starter import Finder
from starter.apps.web import Application
from tests.starter.memory.visits import PRODUCTS

from ...served import memory_file, remembering_finder
from .case import PHONE, PageCase, button, expect, say, send, settle

NINE = "I always wear size 9 shoes"
STORED = "JSON.stringify([{...sessionStorage}, {...localStorage}])"


class MemoryTest(PageCase):
    def setUp(self):
        super().setUp()
        self.application = Application(remembering_finder(self), remembers=True)

    def test_a_shopper_opts_in_and_corrects_exports_and_erases_their_facts(self):
        first_visit = self.visit(self.serve(self.application))
        settle(first_visit)
        button(first_visit, "About me").click()
        button(first_visit, "Remember me on this device").click()
        expect(first_visit.locator("#no-facts")).to_be_visible()
        first_visit.keyboard.press("Escape")
        say(first_visit, "I always wear size 9 shoes")
        self.assertEqual(first_visit.evaluate("document.cookie"), "")

        page = first_visit.context.new_page()
        page.goto(first_visit.url)
        say(page, "boots")
        expect(page.locator(".chip", has_text="size 9 (remembered)")).to_be_visible()
        button(page, "About me").click()
        page.get_by_label("Correct size 9").click()
        page.get_by_label("What is true now").fill("I always wear size 11 shoes")
        page.keyboard.press("Enter")
        expect(page.locator(".card").first).to_contain_text("Size 11")
        with page.expect_download() as download:
            page.get_by_role("link", name="Download a copy").click()
        (fact,) = json.loads(download.value.path().read_bytes())["facts"]
        self.assertEqual(fact["label"], "size 11 in shoes")
        button(page, "Erase everything").click()
        button(page, "Yes, erase it all").click()
        expect(page.locator(".chip")).to_have_count(0)
        expect(first_visit.locator("#log .shopper")).to_have_count(0)
        self.assertEqual(page.context.cookies(), [])

    def test_the_next_person_to_log_in_does_not_see_the_conversation(self):
        login = {"whittle.shopper": "ann"}
        page = self.open(self.serve(lambda environ, start: self.application(environ | login, start)))
        say(page, "I always wear size 9 shoes")
        page.reload()
        expect(page.locator("#log .shopper")).to_have_count(1)
        login["whittle.shopper"] = "bob"
        page.reload()
        settle(page)
        expect(page.locator("#log .shopper")).to_have_count(0)


class DialogTest(PageCase):
    """The shopper is known by login, as "ann"."""

    def setUp(self):
        super().setUp()
        self.file = memory_file(self)
        self.shop = Finder(PRODUCTS, memory=self.file)
        self.application, self.login = Application(self.shop, remembers=True), {"whittle.shopper": "ann"}
        self.url = self.serve(lambda environ, start: self.application(environ | self.login, start))

    def told(self, *messages):
        for message in messages:
            self.shop.start(shopper="ann").say(message)

    def open_narrow(self):
        page = self.open(self.url)
        page.set_viewport_size(PHONE["viewport"])
        return page

    def held(self):
        return [fact.label for fact in self.shop.facts("ann")]

    def correct(self, page, label, message):
        page.get_by_label(f"Correct {label}").click()
        page.get_by_label("What is true now").fill(message)
        button(page, "Save").click()

    def assert_gone(self, page, words):
        expect(page.locator("#log")).not_to_contain_text(words)
        settle(page)
        self.assertNotIn(words, page.evaluate(STORED))

    def test_corrections_on_a_phone_and_a_refusal_in_sight(self):
        self.told(NINE, *(f"I never wear {name}" for name in ("wool", "silk", "fur", "nylon", "linen", "latex")))
        page = self.open_narrow()
        button(page, "About me").click()
        self.correct(page, "size 9", "lovely weather")
        expect(page.get_by_text("Nothing new was understood")).to_be_in_viewport(ratio=1)
        self.correct(page, "size 9", "10")
        expect(page.locator(".fact", has_text="size 10 in shoes")).to_contain_text("You said “10”")
        self.correct(page, "no wool", "I never wear wool or leather")
        both = page.locator(".fact", has_text="You said “I never wear wool or leather”")
        expect(both.locator("b")).to_have_text(["no wool", "no leather"])
        page.get_by_label("Forget no wool").click()
        expect(page.locator(".fact", has_text="no leather")).to_contain_text("You told us on")

    def test_what_is_forgotten_or_corrected_leaves_the_search_the_log_and_the_other_tab(self):
        page, other = tabs = self.open(self.url), self.open(self.url)
        for tab in tabs:
            say(tab, f"{NINE} and never wear wool or silk")
        say(page, "bags")

        send(other, "forget that I never wear wool")
        expect(other.locator("#log")).to_contain_text("I've forgotten that")
        for tab in tabs:
            self.assert_gone(tab, "never wear")
        expect(page.locator("#log .shopper")).to_have_text(["bags"])

        button(page, "About me").click()
        self.correct(page, "size 9", "size 10")
        expect(other.locator(".chip", has_text="size 9")).to_have_count(0)
        expect(page.locator(".fact b").last).to_have_text("size 10 in shoes")
        for tab in tabs:
            self.assert_gone(tab, "size 9")
        page.keyboard.press("Escape")
        say(page, "boots")
        expect(page.locator(".chip", has_text="size")).to_have_text([re.compile("size 10")])

        self.shop.forget("ann")  # as on another device
        other.reload()
        settle(other)
        self.assert_gone(other, "silk")

    def test_a_second_tap_forgets_nothing_more_and_erasing_asks_first(self):
        self.told(NINE, "I never wear wool", "I never wear silk")
        page = self.open_narrow()
        button(page, "About me").click()

        def tap_twice(target, meanwhile):
            """With a mouse, whose clicks are never taken for one double tap."""
            target.wait_for()
            box = target.bounding_box()
            for _ in range(2):
                page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
                meanwhile()

        tap_twice(page.get_by_label("Forget no wool"), page.get_by_text("Forgotten.", exact=True).wait_for)
        tap_twice(button(page, "Erase everything"), lambda: settle(page))
        self.assertEqual(self.held(), ["size 9 in shoes", "no silk"])
        button(page, "Erase everything").click()
        expect(page.get_by_text("That cannot be undone")).to_be_in_viewport(ratio=1)
        button(page, "Yes, erase it all").click()
        expect(page.locator("#no-facts")).to_be_visible()
        self.assertEqual(self.held(), [])

    def test_remember_me_offers_to_keep_what_was_said(self):
        self.login.clear()
        self.addCleanup(self.profile.clear_cookies)
        page = self.open_narrow()
        say(page, f"{NINE} and never wear wool")
        say(page, "black bags")
        button(page, "About me").click()
        button(page, "Remember me on this device").click()
        expect(page.locator("#offered li")).to_have_text(["size 9", "no wool"])
        expect(page.locator("#no-facts")).to_be_hidden()
        self.assertNotIn(b"wool", self.file.read_bytes())
        button(page, "Keep these").click()
        expect(page.locator(".fact b")).to_have_text(["size 9 in shoes", "no wool"])
        expect(page.locator("#offer")).to_be_hidden()

    def test_the_page_starts_and_searches_while_the_file_is_damaged(self):
        self.file.write_bytes(b"damaged")
        with self.assertLogs("whittle"), redirect_stderr(io.StringIO()):
            page = self.open(self.url)
            say(page, "boots")
            expect(page.locator("#log .shop").last).to_contain_text("My memory is unavailable")
            expect(page.locator(".card").first).to_contain_text("Boot")
            button(page, "About me").click()
            expect(page.locator("#memory-problem")).to_contain_text("cannot be shown just now")
