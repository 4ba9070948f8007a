"""What `check` says of a shop's language."""

import csv
import io
import json
import unittest
from contextlib import redirect_stderr, redirect_stdout

from starter.apps.cli import main
from starter.apps.commands.listing_language import OTHER, language_of
from starter.catalogs.product import Product
from starter.language.known import FOLDERS, language_for
from tests.starter.toys import FolderTest

SENTENCES = {
    "en": "Mug {} is made by hand in our workshop, and it keeps the tea warm for you on a cold day.",
    "de": "Die Tasse {} ist aus Ton und wird in der Werkstatt von Hand mit einem Pinsel für den Alltag bemalt.",
    "fr": "La tasse {} est faite à la main dans un atelier et elle garde le thé au chaud pour les jours d'hiver.",
    "es": "La taza {} se hace a mano en el taller con los colores del mar y una capa de esmalte por dentro.",
    "it": "La tazza {} viene fatta a mano in un laboratorio con il gres di Faenza per le colazioni del mattino.",
    "tr": "Çift kulplu {} büyük çay fincanı",
    "ru": "Кружка {} из глины",
    "zh": "手工陶瓷杯子 {}",
}


def mugs(description):
    return [Product(str(number), f"Modell {number}", description.format(number)) for number in range(40)]


def judged(products):
    return language_of(products, {codes[0]: language_for(folder).stop_words for folder, codes in FOLDERS.items()})


class ListingLanguageTest(unittest.TestCase):
    def test_languages_with_rules(self):
        self.assertEqual([judged(mugs(SENTENCES[code])) for code in ("en", "de", "fr")], ["en", "de", "fr"])

    def test_languages_without(self):
        for code in "es", "it", "tr", "ru", "zh":
            with self.subTest(code):
                self.assertEqual(judged(mugs(SENTENCES[code])), OTHER)

    def test_a_new_language_needs_only_its_stop_words(self):
        spanish = {"la", "se", "en", "el", "con", "los", "del", "una", "de", "por"}
        self.assertEqual(language_of(mugs(SENTENCES["es"]), {"en": {"the"}, "es": spanish}), "es")

    def test_titles_keywords_and_lists_show_nothing(self):
        for text in (
            "mens slim fit cotton shirt navy blue long sleeve casual summer {}",
            "Aqua, glycerin, cetearyl alcohol, sodium chloride, citric acid, parfum, limonene, linalool {}.",
        ):
            self.assertEqual(judged(mugs(text)), "")
        for title in "Château de la Tour {}", "robe longue été fleurie bohème {}", "Mug {}":
            self.assertEqual(judged([Product(str(number), title.format(number)) for number in range(99)]), "")

    def test_a_few_listings_or_one_notice_do_not_speak_for_the_shop(self):
        self.assertEqual(judged(mugs(SENTENCES["es"]) + mugs("") * 4), "")
        self.assertEqual(judged(mugs(SENTENCES["es"].format("grande"))), "")
        self.assertEqual(judged([]), "")


class CheckLanguageTest(FolderTest):
    def run_on(self, code, action, *words):
        export, output, errors = self.folder / "shop.csv", io.StringIO(), io.StringIO()
        rows = ([mug.title, mug.description, "5"] for mug in mugs(SENTENCES[code]))
        with export.open("w", encoding="utf-8", newline="") as file:
            csv.writer(file).writerows([["name", "description", "price"], *rows])
        with redirect_stdout(output), redirect_stderr(errors):
            self.assertEqual(main([action, str(export), *words]), 0)
        return output.getvalue(), errors.getvalue()

    def report(self, code, *words):
        return json.loads(self.run_on(code, "check", "--json", *words)[0])

    def test_listings_in_the_shops_language_get_no_warning(self):
        for code, words in ("en", ()), ("de", ("--language", "de-CH")), ("fr", ("--language", "French")):
            report = self.report(code, *words)
            self.assertEqual((report["warnings"], report["language"]["replies"]), ([], code))

    def test_a_setting_without_rules(self):
        (warning,) = self.report("es", "--language", "es")["warnings"]
        for part in "'es'", "codes and measures still match", "in English", "exclusions", "German (de), French (fr)":
            self.assertIn(part, warning)
        self.assertIn(warning, self.run_on("es", "check", "--language", "es")[0])

    def test_other_commands_warn_in_one_line(self):
        for command in ("find", "taza"), ("index",):
            with self.subTest(command):
                errors = self.run_on("es", *command, "--language", "es")[1]
                self.assertRegex(errors, r"\Awhittle: warning: .*'es'.*\n\Z")
                self.assertEqual(self.run_on("es", *command)[1], "")

    def test_listings_without_rules(self):
        report = self.report("ru")
        self.assertIn("lasting facts", report["warnings"][0])
        self.assertEqual(report["language"]["listings"], "other")
        self.assertIn("plurals", report["language"]["not_understood"])

    def test_the_setting_to_use_is_named(self):
        for code, setting in ("en", "fr"), ("de", "en"), ("fr", "de"), ("de", "dee"):
            with self.subTest(code, setting=setting):
                self.assertIn(f'"language": "{code}"', self.report(code, "--language", setting)["warnings"][-1])
