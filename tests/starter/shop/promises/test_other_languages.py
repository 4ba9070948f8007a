"""The same promises in German and French: on an invented clothes shop in each, and on the real exports."""

import math
import unittest
from functools import cache, partial

from starter import Finder
from tests.shared import needs_shared
from tests.starter.language.conversations import CASES, REAL_SHOPS
from tests.starter.shop.promises.asides import composed_aside
from tests.starter.shop.promises.generated import TODAY
from tests.starter.shop.promises.oracle import Oracle
from tests.starter.shop.promises.test_promises import Promises
from tests.starter.shop.promises.trials import Speech, with_and_without_skew

GERMAN = {
    "options": {"Farbe": "Color", "Größe": "Size"},
    "colours": {"schwarz": "black", "weiß": "white", "rot": "red", "blau": "blue", "grün": "green", "grau": "gray"},
    "colour": "in {}",
    "size": "Größe {}",
    "budgets": ("unter {high} €", "bis {high},50 Euro", "ab {low} Euro", "zwischen {low} und {high} €"),
    "exclusions": ("ohne Leder", "keine Wolle", "nicht schwarz", "nicht in Blau"),
    "no match": ("nichts gefunden", "nicht zu führen", "Leider finde ich", "nirgends erwähnt", "nicht entnehmen"),
    "asides": (
        """hallo | vielen Dank | tschüss | das ist nutzlos | bist du ein Bot? | ich muss überlegen | was verkauft ihr?
        | wie viele gibt es? | liefert ihr nach Wien? | kann ich das zurückgeben? | wo ist meine Bestellung?
        | kann ich mit PayPal zahlen? | wann habt ihr geöffnet?""",
        """was kostet {}? | in welchen Farben gibt es {}? | ist {} auf Lager? | woraus ist {}? | wie schwer ist {}?
        | erzähl mir mehr über {} | ist {} wasserdicht? | gibt es {} in Blau? | ich nehme {}""",
        "vergleiche {} und {} | was ist der Unterschied zwischen {} und {}? | was ist günstiger, {} oder {}?",
    ),
    "places": [("das erste", "Nummer 1"), ("die zweite", "b", "Nr. 2"), ("das 3. Produkt", "c")],
}
FRENCH = {
    "options": {"Couleur": "Color", "Taille": "Size", "Pointure": "Size"},
    "colours": {"noir": "black", "blanc": "white", "rouge": "red", "bleu": "blue", "vert": "green", "gris": "gray"},
    "colour": "en {}",
    "size": "taille {}",
    "budgets": ("à moins de {high} €", "{high},50 euros max", "à partir de {low} €", "entre {low} et {high} euros"),
    "exclusions": ("sans cuir", "pas de laine", "pas noir", "sauf en bleu"),
    "no match": ("Rien ne correspond", "ne semble pas vendre", "ne trouve pas", "Aucune fiche", "ne me permettent pas"),
    "asides": (
        """bonjour | merci beaucoup | au revoir | c'est nul | tu es un robot ? | je vais réfléchir | que vendez-vous ?
        | combien y en a-t-il ? | vous livrez en Suisse ? | puis-je le retourner ? | où est ma commande ?
        | je peux payer par PayPal ? | quels sont vos horaires ?""",
        """combien coûte {} ? | {} existe en quelles couleurs ? | {} est-il en stock ? | {} est en quoi ?
        | dites-m'en plus sur {} | est-ce que {} est imperméable ? | {} existe-t-il en bleu ? | je prends {}""",
        "compare {} et {} | quelle est la différence entre {} et {} ? | lequel est le moins cher, {} ou {} ?",
    ),
    "places": [("le premier", "le numéro 1"), ("la deuxième", "b", "le 2e"), ("le troisième article", "le n°3")],
}


def composed_request(words, chance, products):
    """A type or a title's word, with some of a colour, a size, a budget and an exclusion."""
    target = chance.choice(products)
    variant = chance.choice(target.variants)
    long_words = [word for word in target.title.split() if word.isalpha() and len(word) > 5]
    subject = chance.choice([*target.categories[-1:], *long_words] or [target.title])
    price = variant.price_on(TODAY) or 20
    sizes = [value for name, value in variant.options if words["options"].get(name) == "Size" and len(value) < 4]
    parts = [
        words["colour"].format(chance.choice(list(words["colours"]))),
        chance.choice(words["budgets"]).format(low=math.floor(price * 0.8), high=math.ceil(price * 1.1)),
        chance.choice(words["exclusions"]),
        *map(words["size"].format, sizes),
    ]
    parts = [subject.lower(), *chance.sample(parts, chance.choice((0, 1, 1, 2, 3)))]
    return [", ".join(parts[:-1]), parts[-1]] if parts[1:] and chance.random() < 0.3 else [", ".join(parts)]


class OracleInTranslation(Oracle):
    """It judges a price, and a size or colour that an option plainly gives. Of words it knows nothing."""

    def __init__(self, words, products):
        super().__init__(products)
        self._words = words

    def verdict(self, wish, product, variant):
        options = {self._words["options"].get(name): value.lower() for name, value in variant.options}
        if wish.topic == "price" and not wish.negated:
            return super().verdict(wish, product, variant)
        if wish.kind == "size" and options.get("Size", "?").isalnum() and len(options["Size"]) < 4:
            return (options["Size"] == wish.value.lower()) != wish.negated
        if wish.kind == "color" and options.get("Color") in self._words["colours"]:
            is_plain = wish.value in self._words["colours"].values()
            return (self._words["colours"][options["Color"]] == wish.value) != wish.negated if is_plain else None
        return None


def trials_of(path, language, words, sample):
    aside = partial(composed_aside, wordings=words["asides"], names=words["places"], lead_ins=("", "ok, "))
    oracle = partial(OracleInTranslation, words)
    speech = Speech(language, partial(composed_request, words), aside, words["no match"], oracle)
    products = [product.public() for product in Finder(path, config={"currency": "EUR"}, today=TODAY).products()]
    return with_and_without_skew(f"{language} {path.parent.name}", products, sample, speech)


@cache
def invented_trials():
    languages = {"german": GERMAN, "french": FRENCH}
    return [t for name, words in languages.items() for t in trials_of(CASES / name / "clothes.csv", name, words, 25)]


@cache
def real_trials():
    shops = [("wine", "de", GERMAN), ("wix", "fr", FRENCH), ("json", "fr", FRENCH)]
    return [trial for shop, code, words in shops for trial in trials_of(REAL_SHOPS[shop], code, words, 15)]


class InventedShopsTest(Promises, unittest.TestCase):
    trials = staticmethod(invented_trials)

    def test_the_conversations_put_the_promises_to_work(self):
        for trial in self.trials():
            pairs = [(w, match) for turn in trial.turns for match in turn.reply.products for w in turn.reply.understood]
            judged = {w.kind for w, match in pairs if trial.oracle.verdict(w, trial.by_id[match.id], match.variant)}
            self.assertLessEqual({"color", "size", "price"}, judged, trial.name)
            self.assertIn(0, [turn.reply.total for turn in trial.turns])


@needs_shared
class RealExportsTest(Promises, unittest.TestCase):
    trials = staticmethod(real_trials)
