"""What wishes, facts and facets are called in French."""

from __future__ import annotations

from .. import wish
from ..acts import MATERIAL
from ..shared.labels import LabelWords, Translated
from ..shared.scopes import CLOTHES, SHOES
from ..shared.sizes import ONE_SIZE
from .colors import COLOR_WORDS
from .measures import money
from .terms import ELISIONS, GLOSSARY
from .things import THINGS

_ORDERS = {
    wish.CHEAPEST: "les moins chers d'abord",
    wish.DEAREST: "les plus chers d'abord",
    wish.CHEAP: "pas cher",
    wish.MOST_POPULAR: "les plus populaires",
    wish.MOST_REDUCED: "la plus forte remise",
    wish.BEST_RATED: "les mieux notés",
    wish.NEWEST: "les plus récents",
    wish.LIGHTEST: "les plus légers",
    wish.HEAVIEST: "les plus lourds",
    wish.SHORTEST: "les plus courts",
    wish.LONGEST: "les plus longs",
    wish.SMALLEST: "les plus petits",
    wish.BIGGEST: "les plus grands",
    wish.BRIGHTEST: "les plus lumineux",
    wish.MOST_POWERFUL: "les plus puissants",
}
_FACETS = {
    wish.TYPE: "type",
    wish.COLOR: "couleur",
    wish.SIZE: "taille",
    wish.BRAND: "marque",
    wish.PRICE: "prix",
    MATERIAL: "matière",
    wish.LENGTH: "longueur",
    wish.WEIGHT: "poids",
    wish.VOLUME: "contenance",
    "power": "puissance",
    "voltage": "tension",
    "current": "intensité",
    "charge": "capacité de batterie",
    "storage": "stockage",
    "brightness": "luminosité",
    "count": "quantité",
}
_SCOPES = {
    SHOES: "chaussures",
    "tops": "hauts",
    "coats": "vestes et manteaux",
    "trousers": "pantalons",
    "dresses": "robes",
    "skirts": "jupes",
    "hats": "chapeaux et bonnets",
    "gloves": "gants",
    CLOTHES: "vêtements",
}
_VALUES = {
    wish.WOMEN: "femme",
    wish.MEN: "homme",
    wish.KIDS: "enfant",
    wish.ON_SALE: "en promotion",
    wish.ANIMAL_MATERIALS: "matières animales",
    ONE_SIZE: "unique",
}
_WORDS = LabelWords(
    names={**_ORDERS, **_FACETS, **_SCOPES, **_VALUES, **THINGS.in_english},
    bounds={
        "up to": "jusqu'à {}",
        "from": "à partir de {}",
        "around": "environ {}",
        "to": "de {} à {}",
        "pack of": "lot de {}",
    },
    stars="{} étoiles et plus",
    size="taille {}",
    either=" ou ",
    without="sans {}",
    other_than="pas {}",
    denies_an_adjective=r"^(?:pas|non)[ -](?:trop )?[a-z]+$",
    any_facet="{} : peu importe",
    another_facet="{} : autre chose",
    for_anyone="pour n'importe qui",
    for_someone_else="pour quelqu'un d'autre",
    within="{} en {}",
    remembered="{} (retenu)",
    inferred="{} (déduit)",
)
LABELS = Translated(_WORDS, money, COLOR_WORDS.colors.label, GLOSSARY.written, ELISIONS)
