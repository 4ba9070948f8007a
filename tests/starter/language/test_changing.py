"""What was stored in one language opens in another, and a language with no rules still matches what it can."""

import itertools
import json
import tempfile
import unittest
from datetime import date
from pathlib import Path

from starter import Finder
from tests.shared import FIXTURES
from tests.starter.shop.shops import after, finder, labels, matching, product, variant

TODAY = date(2026, 3, 1)
SHOES = [
    product(f"Sneaker {name}", variant(price, size=size, color=color), kind="Sneakers", currency="EUR")
    for name, price, size, color in [
        ("A", 40, "42", "Black"),
        ("B", 90, "42", "Black"),
        ("C", 40, "43", "Black"),
        ("D", 45, "42", "Red"),
    ]
]
REQUESTS = {
    "en": "black sneakers in size 42 under 49.50, cheapest first",
    "de": "schwarze Sneaker in Größe 42 unter 49,50, günstigste zuerst",
    "fr": "des sneakers noires en taille 42 à moins de 49,50, les moins chères d'abord",
}
HABITS = {
    "en": ["I always wear size 42 shoes", "I never wear red", "my usual budget is 50"],
    "de": ["Ich trage immer Schuhe in Größe 42", "Ich trage nie Rot", "Mein übliches Budget ist 50"],
    "fr": [
        "Je porte toujours des chaussures en taille 42",
        "Je ne porte jamais de rouge",
        "Mon budget habituel est 50",
    ],
}
LIMITS = {
    "en": ["black", "size 42", "up to €49.50", "cheapest"],
    "de": ["schwarz", "größe 42", "bis 49,50 €", "günstigste zuerst"],
    "fr": ["noir", "taille 42", "jusqu'à 49,50 €", "les moins chers d'abord"],
}
FACTS = {
    "en": ["size 42 in shoes", "not red", "up to €50"],
    "de": ["Größe 42 bei Schuhen", "nicht rot", "bis 50 €"],
    "fr": ["taille 42 en chaussures", "pas rouge", "jusqu'à 50 €"],
}
CHANGES = list(itertools.permutations(REQUESTS, 2))


def shop(language, **options):
    return finder(*SHOES, config={"language": language}, today=TODAY, **options)


class ChangingTest(unittest.TestCase):
    def test_a_history_keeps_its_limits_and_is_labelled_anew(self):
        for old, new in CHANGES:
            with self.subTest(old=old, new=new):
                chat = shop(old).start()
                chat.say(REQUESTS[old])
                reply = shop(new).start(json.dumps(chat.history)).say("")
                self.assertEqual(matching(reply), ["Sneaker A"])
                self.assertCountEqual(labels(w for w in reply.understood if w.kind != "type"), LIMITS[new])

    def test_a_memory_keeps_its_facts_and_they_are_not_doubled(self):
        for old, new in CHANGES:
            with self.subTest(old=old, new=new), tempfile.TemporaryDirectory() as folder:
                before, later = (shop(code, memory=Path(folder, "memory.db")) for code in (old, new))
                for habit in HABITS[old]:
                    before.start(shopper="ann").say(habit)
                self.assertEqual(matching(later.start(shopper="ann").say("Sneakers")), ["Sneaker A"])
                for habit in HABITS[new]:
                    later.start(shopper="ann").say(habit)
                self.assertEqual([fact.label for fact in later.facts("ann")], FACTS[new])

    def test_a_material_that_was_avoided_in_english_still_is(self):
        for language, wool, cotton in ("de", "Wolle", "Baumwolle"), ("fr", "laine", "coton"):
            with self.subTest(language), tempfile.TemporaryDirectory() as folder:
                goods = product("Pull 1", description=wool), product("Pull 2", description=cotton)
                memory = Path(folder, "memory.db")
                finder(*goods, memory=memory).start(shopper="ann").say("I never wear wool")
                later = finder(*goods, memory=memory, config={"language": language})
                self.assertEqual(matching(later.start(shopper="ann").say("Pull")), ["Pull 2"])
                self.assertIn(wool, later.facts("ann")[0].label)

    def test_the_name_of_an_order_sorts_in_every_language(self):
        for language in REQUESTS:
            self.assertEqual(shop(language).orders(), ["cheapest", "most expensive"])
            self.assertEqual(matching(after(shop(language), "Sneakers", "most expensive"))[0], "Sneaker B")

    def test_every_stored_history_opens_in_every_language(self):
        for path, language in itertools.product(sorted(FIXTURES.glob("history_*.json")), REQUESTS):
            with self.subTest(path.name, language=language):
                stored = json.loads(path.read_text(encoding="utf-8"))
                replies = [shop(code).start(stored.get("history", stored)).say("") for code in ("en", language)]
                self.assertTrue(replies[0].understood)
                self.assertEqual(replies[1].understood, replies[0].understood)


class OtherLanguageTest(unittest.TestCase):
    SHOP = finder(
        product("Cable eléctrico", variant(20, largo="5 m"), id="short"),
        product("Cable eléctrico largo", variant(35, largo="10 m"), id="long"),
        product("Multímetro FLK-117", variant(200), id="meter"),
        config={"language": "es"},
    )

    def test_words_codes_and_measures_match(self):
        for said, found in ("multimetro", "meter"), ("flk117", "meter"), ("cable 10 m", "long"):
            self.assertEqual(matching(after(self.SHOP, said)), [found])

    def test_a_limit_that_cannot_be_read_is_not_taken_for_a_rough_price(self):
        self.assertNotIn("around", [wish.kind for wish in after(self.SHOP, "cable menos de 20 euros").understood])

    def test_the_setting_may_be_a_code_or_a_name(self):
        names = {"de-CH": "de", "Deutsch": "de", "GERMAN": "de", "fr_FR": "fr", "Français": "fr", "es": "en", "": "en"}
        self.assertEqual({name: Finder(SHOES, config={"language": name}).language for name in names}, names)
