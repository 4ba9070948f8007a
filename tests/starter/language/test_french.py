"""What is particular to French: elisions, a noun that comes first, and genders."""

import unittest
from datetime import date

from starter.language.french.definition import FRENCH
from tests.starter.language.conversations import remembered
from tests.starter.shop.shops import after, finder, matching, product, variant


def item(name, title, price=50, description="", **options):
    return product(title, variant(price, **options), description=description, currency="EUR", id=name)


SHOP = finder(
    item("oil", "Huile d’argan", 19.9, contenance="0,25 l"),
    item("soap", "Savon à l'huile d'argan", 8),
    item("dish", "Porte-savon en bois"),
    item("vanilla", "Parfum Nuit", 60, "Notes de vanille."),
    item("cedar", "Parfum Jour", 1299, "Notes de cèdre."),
    item("dress", "Robe pull longue", couleur="Bleu marine", taille="38"),
    item("wool", "Pull en laine", couleur="Blanc", taille="M"),
    item("cotton", "Pull en coton", description="Sans laine.", couleur="Vert", taille="L"),
    item("linen", "Lot de 2 pulls en lin", couleur="Gris", taille="L"),
    item("shoes", "Baskets Cœur", pointure="41,5"),
    config={"language": "fr"},
)


def found(*messages):
    return sorted(matching(after(SHOP, *messages)))


def understood(*messages):
    return [str(wish) for wish in after(SHOP, *messages).understood]


class WordsTest(unittest.TestCase):
    def test_an_elision_however_it_is_typed(self):
        for said in "de l'huile d'argan", "de l’huile d’argan", "de l huile d argan", "j'ai besoin d'huile dargan":
            self.assertEqual(found(said), ["oil"], said)
        self.assertIn("Huile d’argan", SHOP.complete("arg"))

    def test_an_elided_article_is_no_size(self):
        self.assertEqual(understood("un pull pour l'hiver"), ["pull", "hiver"])
        self.assertEqual(understood("un pull pour l hiver"), ["pull", "hiver"])

    def test_the_first_noun_says_what_a_thing_is(self):
        self.assertEqual(found("savons"), ["soap"])
        self.assertEqual(found("pull"), ["cotton", "linen", "wool"])
        self.assertEqual(found("un pull", "une robe longue"), ["dress"])

    def test_genders_and_ligatures(self):
        self.assertEqual(found("robe long"), ["dress"])
        self.assertEqual(found("une robe bleue"), ["dress"])
        self.assertEqual(found("chaussures coeur"), ["shoes"])


class WishesTest(unittest.TestCase):
    def test_exclusions(self):
        self.assertEqual(found("parfum sans vanille"), ["cedar"])
        for said in "pull sans laine", "je veux pas de pull en laine", "un pull, la laine je n'aime pas":
            self.assertEqual(found(said), ["cotton", "linen"], said)
        self.assertEqual(found("un pull, ni laine ni lin"), ["cotton"])

    def test_an_adjective_may_be_denied_and_a_denial_too(self):
        self.assertEqual(understood("pull non blanc"), ["pull", "pas blanc"])
        self.assertEqual(understood("une robe pas longue"), ["robe", "pas longue"])
        self.assertEqual(understood("un pull, pas sans laine"), ["pull", "laine"])

    def test_only_what_is_said_of_oneself_is_remembered(self):
        sentences = {
            "Je suis allergique à la laine et au cuir": ["sans laine", "sans cuir"],
            "Je ne suis pas allergique à la laine": [],
            "Je ne porte jamais rien d'autre que du noir": [],
            "Je ne porte pas toujours du noir": [],
            "Je ne porte jamais de chaussures sans chaussettes": [],
        }
        self.assertEqual({said: remembered(SHOP.products(), "fr", said) for said in sentences}, sentences)

    def test_a_polite_negative_asks_for_the_thing(self):
        self.assertEqual(found("vous n'auriez pas du savon ?"), ["soap"])

    def test_prices(self):
        prices = {
            "moins de 20 euros": "jusqu'à 20 €",
            "pas plus de 19€90": "jusqu'à 19,90 €",
            "à partir de 1 250 €": "à partir de 1 250 €",
            "entre soixante-dix et quatre-vingt-quinze euros": "de 70 € à 95 €",
            "faut pas que ça dépasse 70 euros": "jusqu'à 70 €",
            "vous n'avez rien en dessous de 40 euros ?": "jusqu'à 40 €",
            "à moins d'un euro": "jusqu'à 1 €",
            "moins d'1€50": "jusqu'à 1,50 €",
            "plus de 300 euros c'est trop": "jusqu'à 300 €",
            "pas de parfum à plus de 300 €": "jusqu'à 300 €",
            "rien en dessous de 40 euros": "à partir de 40 €",
        }
        self.assertEqual({said: understood("parfum", said)[-1] for said in prices}, prices)

    def test_sizes_and_measures(self):
        self.assertEqual(found("baskets pointure 41,5"), ["shoes"])
        self.assertEqual(found("huile 250 ml"), ["oil"])
        self.assertEqual(understood("huile, moins d'1 litre")[-1], "jusqu'à 1 litre")
        self.assertEqual(understood("un câble de 1m50")[-1], "1,5 m")
        self.assertEqual(understood("pull vert foncé en L"), ["pull", "vert foncé", "taille L"])

    def test_a_question_may_follow_its_subject(self):
        reply = after(SHOP, "parfum", "le Parfum Nuit est-il en stock ?")
        self.assertEqual((reply.about, reply.message), (("vanilla",), "Parfum Nuit est en stock."))

    def test_replies_write_money_and_quotes_as_french_does(self):
        self.assertEqual(after(SHOP, "combien coûte le Parfum Jour ?").message, "Parfum Jour coûte 1 299 €.")
        self.assertIn("« vélos »", after(SHOP, "avez-vous des vélos ?").message)

    def test_periods(self):
        ends = {"jusque en juin": (6, 1), "jusque au 1er avril": (4, 2), "pendant deux semaines": (3, 16)}
        for period, end in ends.items():
            self.assertEqual(FRENCH.calendar.end_of(period, date(2026, 3, 2)), date(2026, *end), period)
