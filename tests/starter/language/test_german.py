"""What is particular to German: compounds, umlauts, endings, and a negation that comes last."""

import unittest
from datetime import date

from starter.language.german.definition import GERMAN
from starter.language.german.things import THINGS
from starter.language.words import folded
from tests.starter.language.conversations import remembered
from tests.starter.shop.shops import after, finder, matching, product, variant


def item(title, price=50, description="", **options):
    return product(title, variant(price, **options), description=description, currency="EUR")


SHOP = finder(
    item("Wollpullover Arne", 89.9, farbe="Dunkelgrün", größe="M"),
    item("Pullover Bo", 39, "Aus reiner Baumwolle.", farbe="Weiß", größe="L"),
    item("Strickpullover Cai", 1299, "Weiche Schurwolle.", farbe="Marine", größe="M"),
    item("Damen-Regenjacke Dora", 120, "Ohne Kapuze."),
    item("Herrenjacke Emil aus Kunstleder"),
    item("Lederjacke Finn"),
    item("Jackenaufhänger"),
    item("Handschuhe Gerd"),
    item("Wanderschuh Hein", größe="42,5"),
    item("Sneaker Ida", größe="38"),
    item("Olivenöl 0,75 l"),
    item("Bratpfanne", description="Sehr praktisch."),
    item("Esstisch"),
    item("Brot, glutenfrei"),
    item("Bauernbrot", description="Mit Roggen. Nicht glutenfrei."),
    item("Maisbrot", description="Zucker- und glutenfrei."),
    item("Riegel Anna", description="Zutaten: Vollmilchpulver, Haselnüsse, Eier."),
    item("Riegel Berta", description="Aus Hafer."),
    item("Drucker Max", 249),
    item("Drucker Moritz", 499),
    item("Kunstdruck"),
    item("Reiseadapter"),
    item("Milchreis"),
    item("Couchtisch Glas"),
    config={"language": "de"},
)


def found(*messages):
    return sorted(name.split()[-1] for name in matching(after(SHOP, *messages)))


def understood(*messages):
    return [str(wish) for wish in after(SHOP, *messages).understood]


class WordsTest(unittest.TestCase):
    def test_the_forms_of_a_word_are_one_term(self):
        for forms in (
            "Mantel Mäntel Maentel Mänteln",
            "Pfanne Pfannen",
            "Buch Bücher Buechern",
            "süß suesse",
            "grau Grauer",
        ):
            self.assertEqual(len({GERMAN.term_of(folded(form)) for form in forms.split()}), 1, forms)

    def test_every_noun_of_the_tables_can_end_a_compound(self):
        for noun in (folded(word) for word in THINGS.spellings if len(word) > 2):
            self.assertEqual(GERMAN.term_of(GERMAN.term_of(f"test{noun}")[4:]), noun)

    def test_a_noun_finds_the_compounds_that_end_in_it(self):
        self.assertEqual(found("Jacken"), ["Dora", "Finn", "Kunstleder"])
        self.assertEqual(found("Pfannen"), ["Bratpfanne"])
        self.assertEqual(found("Öl"), found("Oel"))
        self.assertEqual(found("Öl"), ["l"])

    def test_some_words_are_not_what_their_parts_say(self):
        self.assertEqual(found("Schuhe"), ["Hein", "Ida"])
        self.assertEqual(found("Tisch"), ["Esstisch", "Glas"])
        self.assertEqual(found("Drucker"), ["Max", "Moritz"])
        self.assertEqual(found("Reis"), ["Milchreis"])
        self.assertEqual(found("Pullover ohne Wolle"), ["Bo"])
        self.assertEqual(found("Jacke, kein Leder"), ["Dora", "Kunstleder"])

    def test_a_shoppers_compound_is_parted(self):
        self.assertEqual(found("Wollpullover"), ["Arne", "Cai"])
        self.assertEqual(found("Baumwollpulli"), ["Bo"])
        self.assertEqual(understood("Damenjacke"), ["Damen", "Jacke"])
        self.assertEqual(found("Damenregenjacke"), ["Dora"])
        self.assertEqual(found("Glastisch"), ["Glas"])

    def test_a_short_word_is_taken_for_a_slip_only_if_that_is_likely(self):
        shop = finder(item("Riesling", description="Reif und von hier."), item("Jacke"), config={"language": "de"})
        totals = {said: after(shop, said).total for said in ("Bier", "Reis", "rief", "Jacle")}
        self.assertEqual(totals, {"Bier": 0, "Reis": 0, "rief": 1, "Jacle": 1})

    def test_a_label_is_sought_as_one(self):
        self.assertEqual(found("glutenfreies Brot"), ["Maisbrot", "glutenfrei"])
        self.assertEqual(found("Brot, zucker- und glutenfrei"), ["Maisbrot"])

    def test_what_is_avoided_is_found_anywhere_in_a_compound(self):
        for said in "Riegel ohne Milch", "nussfreier Riegel", "Riegel ohne Ei", "eifreie Riegel":
            self.assertEqual(found(said), ["Berta"], said)

    def test_a_question_about_a_label_is_of_the_product_pointed_at(self):
        ids = [match.id for match in after(SHOP, "Brot").products]
        for place, word in enumerate(("erste", "zweite", "dritte")):
            reply = after(SHOP, "Brot", f"Ist das {word} glutenfrei?")
            self.assertEqual(reply.about, (ids[place],))
            self.assertRegex(reply.message, "steht: „.*glutenfrei")


class WishesTest(unittest.TestCase):
    def test_prices(self):
        prices = {
            "unter 20 Euro": "bis 20 €",
            "höchstens 19,90€": "bis 19,90 €",
            "ab 1.250 Euro": "ab 1.250 €",
            "zw. vierzig und fünfundneunzig Euro": "40 € bis 95 €",
            "mehr als 50 Euro darf er nicht kosten": "bis 50 €",
            "habt ihr nichts unter 40 Euro?": "bis 40 €",
            "nichts unter 40 Euro": "ab 40 €",
        }
        self.assertEqual({said: understood("Pullover", said)[-1] for said in prices}, prices)

    def test_a_ceiling_is_never_taken_for_a_floor(self):
        endings = "keinesfalls über 300 €", "über 300 € geht nicht", "sollte 300 € nicht überschreiten"
        for said in "kein Drucker über 300 Euro", *(f"Drucker {ending}" for ending in endings):
            self.assertEqual(found(said), ["Max"], said)

    def test_only_what_is_said_of_oneself_is_remembered(self):
        sentences = {
            "Ich bin allergisch gegen Wolle": ["ohne Wolle"],
            "Ich habe Größe 38": ["Größe 38 bei Schuhen"],
            "Ich bin nicht allergisch gegen Wolle": [],
            "Ich habe keine Wollallergie": [],
            "Ich bin kein Veganer": [],
            "Ich trage nicht nur Schwarz": [],
            "Ich trage nie Schuhe ohne Socken": [],
            "Ich habe Größe 38 gesehen": [],
        }
        self.assertEqual({said: remembered(SHOP.products(), "de", said) for said in sentences}, sentences)

    def test_a_year_is_no_price(self):
        self.assertNotIn("price", [wish.kind for wish in after(SHOP, "Pullover ab 2022").understood])

    def test_sizes_measures_and_colours(self):
        self.assertEqual(found("Schuhe in Gr. 42,5"), ["Hein"])
        self.assertEqual(found("Öl, 750 ml"), ["l"])
        self.assertEqual(found("gruener Pullover"), ["Arne"])
        self.assertEqual(found("Pullover in Dunkelblau"), ["Cai"])
        self.assertEqual(understood("weißer Pullover, Groesse L"), ["weiß", "Pullover", "Größe L"])

    def test_a_negation_may_come_last(self):
        self.assertEqual(understood("Pullover, aber Wolle oder Seide mag ich nicht")[1:], ["ohne Wolle", "ohne Seide"])
        self.assertEqual(understood("grüner Pullover", "die Farbe bitte vergessen"), ["Pullover"])
        self.assertEqual(understood("Pullover", "ich weiß nicht")[0], "Pullover")

    def test_replies_write_money_and_quotes_as_german_does(self):
        self.assertEqual(after(SHOP, "was kostet Strickpullover Cai?").message, "Strickpullover Cai kostet 1.299 €.")
        self.assertEqual(after(SHOP, "Wollpullover Arne").products[0].price_text, "89,90 €")
        self.assertIn("„Fahrräder“", after(SHOP, "habt ihr Fahrräder?").message)

    def test_periods(self):
        ends = {"bis juni": (6, 1), "bis ende marz": (4, 1), "bis zum 3.4.": (4, 4), "fur zwei wochen": (3, 16)}
        for period, end in ends.items():
            self.assertEqual(GERMAN.calendar.end_of(period, date(2026, 3, 2)), date(2026, *end), period)
