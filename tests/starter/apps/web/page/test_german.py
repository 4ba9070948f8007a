"""A German shop's page and panel, on which no English may be seen or heard."""

import re

from starter import Finder, Product, Variant
from starter.apps.web import Application
from starter.language.known import language_for

from ...kaufhaus import NAME, catalog, kaufhaus
from ...served import memory_file
from .case import PageCase, button, expect, settle

REQUEST, HABIT = "rote Tassen unter 40 €", "Ich trage nie Wolle"
ALSO_GERMAN = {"material", "budget", "option", "details", "ok"}
NOT_SHOWN = ("pattern", "names_of_feed_fields", "terminal_help")
# Hidden parts count too, since another conversation may show them.
ALL_TEXTS = """() => {
  const nodes = [...document.querySelectorAll("title, body *")];
  const names = ["aria-label", "placeholder", "title", "alt", "download"];
  const own = (node) => [...node.childNodes].filter((child) => child instanceof Text).map(({ data }) => data);
  return nodes.flatMap((node) => [...own(node), ...names.map((name) => node.getAttribute(name) ?? "")]);
}"""


def texts_in(part):
    if isinstance(part, str):
        return {re.sub(r"\{.*?\}", " ", part)}
    parts = part.values() if isinstance(part, dict) else part if isinstance(part, (tuple, list)) else ()
    return set().union(*map(texts_in, parts))


def texts_of(language):
    shown = [text for key, text in language.interface.items() if not key.startswith(NOT_SHOWN)]
    replies = (language.of_the_list, language.of_a_product, language.of_anything_else, language.of_memory)
    return texts_in([shown, language.sentences, *replies])


def words_in(texts):
    return {word for text in texts for word in re.findall(r"[^\W\d_]{2,}", text.lower())}


def english_words():
    """A sentence that both languages have was never translated, and so excuses none of its words."""
    english, german = texts_of(language_for("en")), texts_of(language_for("de"))
    return words_in(english) - words_in(german - english) - words_in(texts_in([catalog(), NAME])) - ALSO_GERMAN


class GermanTest(PageCase):
    def setUp(self):
        super().setUp()
        self.english = english_words()
        self.speak("de")

    def speak(self, language):
        finder = kaufhaus(language, memory_file(self))
        self.proxy.application = Application(finder, allow_origins=[self.site], remembers=True)

    def check(self, page, step):
        with self.subTest(step):
            self.assertEqual({text for text in page.evaluate(ALL_TEXTS) if words_in([text]) & self.english}, set())

    def send(self, page, message):
        page.get_by_label("Ihre Nachricht").fill(message)
        page.get_by_label("Ihre Nachricht").press("Enter")

    def test_a_whole_conversation_has_no_english(self):
        page = self.open()
        expect(page.locator("html")).to_have_attribute("lang", "de")
        self.check(page, "the first page")

        button(page, "Weiter").click()
        expect(page.locator("#place")).to_have_text("13–24 von 43")
        self.check(page, "the next page")

        self.send(page, REQUEST)
        settle(page)
        self.check(page, "a request")
        page.locator("#answers button").first.click()
        settle(page)
        self.check(page, "an option")

        for opener, dialog in ((".card .open", "#details"), (".card .explain", "#why")):
            page.locator(opener).first.click()
            expect(page.locator(f"{dialog} .loaded")).to_be_visible()
            self.check(page, dialog)
            page.keyboard.press("Escape")

        button(page, "Rückgängig").click()
        settle(page)
        for place in (0, 1):
            page.locator(".pick input").nth(place).check()
        button(page, "Vergleichen").click()
        expect(page.locator("#differences")).to_be_visible()
        self.check(page, "a comparison")
        page.keyboard.press("Escape")

        page.get_by_label("Sortieren nach").select_option(label="Teuerste zuerst")
        settle(page)
        self.check(page, "an order")

        button(page, "Über mich").click()
        button(page, "Meine Angaben auf diesem Gerät merken").click()
        expect(page.locator("#no-facts")).to_be_visible()
        page.keyboard.press("Escape")
        self.send(page, HABIT)
        settle(page)
        button(page, "Über mich").click()
        expect(page.locator("#known")).to_be_visible()
        with self.subTest("a fact"):
            self.assertIn(f"„{HABIT}“", page.locator("#facts").inner_text())
        self.check(page, "what is remembered")
        page.keyboard.press("Escape")

        self.send(page, "½" * 1000)
        expect(page.locator("#log .shop").last).to_contain_text("Diese Nachricht war leider zu lang.")
        with self.proxy.broken("/api/turn"):
            self.send(page, "blau")
            expect(page.locator("#problem")).to_contain_text("Der Shop hat nicht geantwortet.")
        self.check(page, "failures")

    def test_the_fields_of_a_feed_have_german_names(self):
        variants = tuple(Variant((("Size", size),), 9.0) for size in ("0,75 l", "1,5 l"))
        wine = Product("wein", "Riesling", attributes=(("Condition", "neu"),), variants=variants)
        self.proxy.application = Application(Finder([wine], config={"language": "de"}))
        page = self.open()
        expect(page.locator(".card .variant")).to_have_text("Größe 0,75 l")
        page.locator(".card .open").click()
        expect(page.locator("#options legend")).to_have_text("Größe")
        expect(page.locator("#attributes dt")).to_have_text("Zustand")

    def test_the_panel_is_german_even_while_the_server_is_down(self):
        page = self.visit(self.site)
        with self.proxy.broken():
            button(page, "Hilfe bei der Auswahl").click()
            expect(page.get_by_role("status")).to_have_text("Der Produktfinder antwortet gerade nicht.")
        button(page, "Erneut versuchen").click()
        expect(page.frame_locator("iframe").get_by_label("Ihre Nachricht")).to_be_visible()

    def test_an_open_page_follows_a_change_of_language_and_keeps_the_conversation(self):
        page = self.open()
        self.speak("fr")
        self.send(page, "Tassen")
        expect(page.get_by_label("Votre message")).to_be_visible()
        expect(page.locator("#log .shopper")).to_have_text(["Tassen"])
